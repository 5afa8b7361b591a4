<script setup lang="ts">
const {
  variant = 'secondary',
  size = 'medium',
  type = 'button',
} = defineProps<{
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger'
  size?: 'small' | 'medium' | 'large'
  type?: 'button' | 'submit'
  /** A round button that holds only an icon. It needs an aria-label. */
  icon?: boolean
}>()
</script>

<template>
  <button :type class="app-button" :class="[`is-${variant}`, `is-${size}`, { 'is-icon': icon }]"><slot /></button>
</template>

<style>
/* Single classes and no scope, so that a screen's own scoped rule always wins. */
.app-button {
  --height: 46px;
  --depth: 4px;
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.45em;
  min-width: var(--height);
  min-height: var(--height);
  padding: 0.3em 1.15em;
  border: 0;
  border-radius: calc(var(--height) / 2);
  background:
    radial-gradient(60% 45% at 50% 0, #ffffff38, #fff0),
    linear-gradient(var(--top), var(--bottom)) var(--bottom);
  box-shadow:
    inset 0 2px 0 var(--gloss),
    0 var(--depth) 0 var(--edge),
    0 calc(var(--depth) + 4px) 16px var(--glow, #08021c59);
  font: 600 1.0625rem/1.15 var(--font-display);
  letter-spacing: 0.01em;
  user-select: none;
  transition: transform 0.12s;
}

.app-button:where(.is-small) {
  --height: 36px;
  --depth: 3px;
  padding-inline: 0.9em;
  font-size: 0.9375rem;
}

@media (pointer: coarse) {
  .app-button:where(.is-small) {
    --height: 44px;
  }
}

.app-button:where(.is-large) {
  --height: 58px;
  --depth: 5px;
  font-size: 1.375rem;
}

.app-button:where(.is-icon) {
  flex: none;
  padding: 0;
}

.app-button :where(svg) {
  font-size: 1.05em;
}

.app-button:where(.is-primary) {
  --top: #ffa9d9;
  --bottom: #ff5cb1;
  --edge: #b31d74;
  --gloss: #ffffffb3;
  --glow: #ff4fa859;
  color: var(--ink);
}

.app-button:where(.is-secondary) {
  --top: #7648e0;
  --bottom: #5a2fc2;
  --edge: #341785;
  --gloss: #ffffff4d;
  color: #fff;
}

.app-button:where(.is-danger) {
  --top: #d92650;
  --bottom: #b8123f;
  --edge: #720a2b;
  --gloss: #ffffff4d;
  color: #fff;
}

.app-button:where(.is-ghost) {
  background: #ffffff12;
  box-shadow: inset 0 0 0 1px var(--line);
  color: inherit;
}

@media (hover: hover) {
  .app-button:where(:hover:not(:disabled, [aria-disabled='true'])) {
    transform: translateY(-1px);
    filter: brightness(1.08);
  }

  .app-button:where(.is-ghost:hover:not(:disabled, [aria-disabled='true'])) {
    background: #ffffff26;
  }
}

.app-button:where(:active:not(:disabled, [aria-disabled='true'])) {
  --depth: 1px;
  transform: translateY(3px);
}

.app-button:where(:disabled, [aria-disabled='true']) {
  background: #35216e;
  box-shadow: inset 0 0 0 1px var(--line);
  color: #bfb0e6;
  cursor: default;
}

.app-button:where(.is-ghost):where(:disabled, [aria-disabled='true']) {
  background: none;
  opacity: 0.6;
}

.app-button:focus-visible {
  outline-offset: 4px;
}

@media (forced-colors: active) {
  .app-button {
    border: 2px solid;
  }
}
</style>
