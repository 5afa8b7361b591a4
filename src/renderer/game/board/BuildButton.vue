<script setup lang="ts">
import IconHammer from '~icons/ph/hammer-fill'
import IconWarning from '~icons/ph/warning-fill'
import { n } from '../../kit/i18n/numbers'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { type BuildOption, buildLabel } from './build-option'
import type { TileBox } from './geometry'
import LevelMarks from './LevelMarks.vue'

defineProps<{ option: BuildOption; box: TileBox }>()
defineEmits<{ build: [] }>()
</script>

<template>
  <ArmedButton
    as="button"
    :does="`build ${option.tile} ${!!option.danger}`"
    :price="option.level"
    class="build"
    :class="[box.side, { risky: option.danger }]"
    :style="{ '--picture': `${box.picture}px` }"
    :aria-label="buildLabel(option)"
    :title="buildLabel(option)"
    tabindex="-1"
    @press="$emit('build')"
  >
    <span class="cost">
      <component :is="option.danger ? IconWarning : IconHammer" aria-hidden="true" />{{ n(option.cost) }}
      <LevelMarks class="marks" :level="option.level" />
    </span>
    <span class="rent">
      <span class="now">{{ n(option.rent) }}</span> → <b>{{ n(option.newRent) }}</b>
    </span>
  </ArmedButton>
</template>

<style scoped>
.build {
  position: absolute;
  inset: auto 0.15em 0.15em;
  display: grid;
  place-content: center;
  place-items: center;
  height: 2.25em;
  padding: 0;
  border: 0;
  border-radius: 0.5em;
  background: var(--ink);
  box-shadow: inset 0 0 0 1.5px;
  color: var(--gold);
  font: 600 1em / 1 var(--font-display);
  white-space: nowrap;
  container-type: inline-size;
}

.top {
  bottom: var(--picture);
}

.left {
  right: var(--picture);
}

.right {
  left: var(--picture);
}

.risky {
  color: var(--danger);
}

.build[aria-disabled='true'] {
  color: var(--text-soft);
  cursor: default;
}

.build:hover {
  background: #4a2a9e;
}

.cost,
.rent {
  font-size: max(0.75rem, 0.88em);
}

.cost {
  display: flex;
  align-items: center;
  gap: 0.1em;
}

.marks {
  --mark: 0.5em;
  margin-left: 0.15em;
}

.rent {
  color: #fff;
  font-weight: 500;
}

b {
  color: var(--good);
  font-weight: 600;
}

@container (max-width: 5.4em) {
  .marks,
  .now {
    display: none;
  }
}
</style>
