<script setup lang="ts">
import IconHammer from '~icons/ph/hammer-fill'
import IconWarning from '~icons/ph/warning-fill'
import { n } from '../../kit/i18n/i18n'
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
    class="build bare centred display"
    :class="[box.side, { risky: option.danger }]"
    :style="{ '--picture': `${box.picture}px` }"
    :aria-label="buildLabel(option)"
    :title="buildLabel(option)"
    tabindex="-1"
    @press="$emit('build')"
  >
    <span class="inline gap-2xs text-s">
      <component :is="option.danger ? IconWarning : IconHammer" aria-hidden="true" />{{ n(option.cost) }}
      <LevelMarks class="marks" :level="option.level" />
    </span>
    <span class="rent text-s text-white">
      <span class="now">{{ n(option.rent) }}</span> → <b class="text-good">{{ n(option.newRent) }}</b>
    </span>
  </ArmedButton>
</template>

<style scoped>
.build {
  position: absolute;
  inset: auto 0.15em 0.15em;
  gap: 0;
  height: 2.25em;
  border-radius: 0.5em;
  background: var(--ink);
  box-shadow: inset 0 0 0 1.5px;
  color: var(--gold);
  line-height: 1;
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
  background: var(--panel-raised);
}

.marks {
  --mark: 0.5em;
}

b {
  font-weight: 600;
}

@container (max-width: 5.4em) {
  .marks,
  .now {
    display: none;
  }
}
</style>
