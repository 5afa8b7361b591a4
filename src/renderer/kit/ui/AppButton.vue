<script setup lang="ts">
const { variant = 'secondary', size = 'medium' } = defineProps<{
  /** A plain one has no surface and takes the colour around it. A row is one choice in a list, at the full width. */
  variant?: 'primary' | 'secondary' | 'danger' | 'gold' | 'ghost' | 'plain' | 'row'
  size?: 'small' | 'medium' | 'large'
  /** A round button that holds only an icon. It needs an aria-label. */
  icon?: boolean
}>()
</script>

<template>
  <button type="button" class="app-button" :class="[`is-${variant}`, `is-${size}`, { 'is-icon': icon }]">
    <slot />
  </button>
</template>

<style>
/* Single classes and no scope, so that a screen's own scoped rule always wins. */
.app-button {
  --height: max(var(--target), 2.75em);
  --depth: 4px;
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-m);
  min-width: var(--height);
  min-height: var(--height);
  padding: var(--space-xs) var(--space-xl);
  border: 0;
  border-radius: calc(var(--height) / 2);
  background: var(--face);
  box-shadow:
    inset 0 2px 0 var(--gloss),
    0 var(--depth) 0 var(--edge),
    0 calc(var(--depth) + 4px) 16px var(--halo, var(--shade));
  font: 600 var(--text-m) / 1.15 var(--font-display);
  user-select: none;
  transition: transform 0.12s;
}

.app-button:where(.is-small) {
  --depth: 3px;
  padding-inline: var(--space-l);
  font-size: var(--text-s);
}

@media (pointer: fine) {
  .app-button:where(.is-small) {
    --height: max(32px, 2.5em);
  }
}

.app-button:where(.is-large) {
  --depth: 5px;
  font-size: var(--text-xl);
}

.app-button:where(.is-icon) {
  flex: none;
  padding: 0;
}

.app-button:where(.is-primary) {
  --face: var(--face-primary);
  --edge: var(--edge-primary);
  --halo: var(--glow);
  color: var(--ink);
}

.app-button:where(.is-secondary) {
  --face: var(--face-secondary);
  --edge: var(--edge-secondary);
  color: var(--text);
}

.app-button:where(.is-danger) {
  --face: var(--face-danger);
  --edge: var(--edge-danger);
  color: var(--text);
}

.app-button:where(.is-gold) {
  --face: var(--face-gold);
  --edge: var(--edge-gold);
  color: var(--ink);
}

.app-button:where(.is-primary, .is-gold) {
  background: var(--dimmer), var(--face);
  background-blend-mode: multiply;
}

.app-button:where(.is-ghost, .is-row) {
  --face: var(--glass);
  box-shadow: inset 0 0 0 1px var(--line);
}

.app-button:where(.is-plain) {
  --face: none;
  box-shadow: none;
}

.app-button:where(.is-row) {
  --face: var(--panel-raised);
  display: flex;
  justify-content: start;
  width: 100%;
  padding: var(--space-s) var(--space-l);
  border-radius: var(--radius);
  color: var(--text);
  font-weight: 500;
  text-align: start;
}

.app-button:where([aria-pressed='true']) {
  background: var(--face-chosen);
  box-shadow: 0 2px 0 var(--edge-chosen);
  color: var(--ink);
}

@media (hover: hover) {
  .app-button:where(:hover:not(:disabled, [aria-disabled='true'])) {
    filter: brightness(1.1);
    transform: translateY(-1px);
  }

  .app-button:where(.is-ghost, .is-plain):where(:hover) {
    --face: var(--line);
  }
}

.app-button:where(:active:not(:disabled, [aria-disabled='true'])) {
  --depth: 1px;
  transform: translateY(3px);
}

.app-button:where(:disabled, [aria-disabled='true']) {
  background: var(--panel-raised);
  box-shadow: inset 0 0 0 1px var(--line);
  color: var(--text-off);
  cursor: default;
}

.app-button:where(.is-ghost, .is-plain):where(:disabled, [aria-disabled='true']) {
  background: none;
  color: inherit;
  opacity: 0.5;
}

/* It may lie on a light card, at the edge of something that clips. */
.app-button:where(.is-plain):focus-visible {
  outline-color: currentcolor;
  outline-offset: -3px;
}

@media (forced-colors: active) {
  .app-button {
    border: 2px solid;
  }

  .app-button:where([aria-pressed='true']) {
    border: 4px double;
  }
}
</style>
