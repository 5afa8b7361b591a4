<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconHammer from '~icons/ph/hammer-fill'
import { type BuildOption, buildLabel } from './build-option'
import type { TileBox } from './geometry'
import LevelMarks from './LevelMarks.vue'

defineProps<{ option: BuildOption; box: TileBox; compact: boolean }>()
const { n } = useI18n()
</script>

<template>
  <button
    type="button"
    class="build"
    :class="[box.side, { compact }]"
    :style="{ '--picture': `${box.picture}px` }"
    :aria-label="buildLabel(option)"
    :title="buildLabel(option)"
    tabindex="-1"
  >
    <span class="cost">
      <IconHammer aria-hidden="true" />{{ n(option.cost) }}
      <LevelMarks v-if="!compact" class="marks" :level="option.level" />
    </span>
    <span v-if="!compact" class="rent">
      <span class="now">{{ n(option.rent) }}</span> → <b>{{ n(option.newRent) }}</b>
    </span>
  </button>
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
  box-shadow: inset 0 0 0 1.5px var(--gold);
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

.build:hover {
  background: #4a2a9e;
}

.cost,
.rent {
  font-size: max(12px, 0.88em);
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

.build.compact {
  inset: 0;
  place-content: end stretch;
  place-items: stretch;
  height: auto;
  overflow: hidden;
  border-radius: inherit;
  background: none;
  box-shadow: 0 0 0 2px var(--gold);
}

.compact .cost {
  flex-wrap: wrap;
  justify-content: center;
  padding-block: 1px;
  background: var(--ink);
}
</style>
