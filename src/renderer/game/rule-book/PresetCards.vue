<script setup lang="ts">
import { useId } from 'vue'
import { useI18n } from 'vue-i18n'
import IconChosen from '~icons/ph/check-circle-fill'
import { type Preset, PRESET_NAMES, PRESETS } from '../../../engine/house-rules'
import { PRESET_ICONS, TYPICAL_ROUNDS } from './presets'

const chosen = defineModel<Preset>()
/** `brief` leaves the presets that come last unexplained, and side by side. */
const { offered = PRESET_NAMES, brief } = defineProps<{ offered?: Preset[]; brief?: boolean }>()

const { t } = useI18n()
const name = useId()

const isMinor = (preset: Preset) => brief && !(preset in TYPICAL_ROUNDS)

function lengthOf(preset: Preset): string {
  const rounds = TYPICAL_ROUNDS[preset]
  if (!rounds) return ''
  return t(rounds === PRESETS[preset].roundLimit ? 'lobby.rules.rounds' : 'lobby.rules.aboutRounds', { rounds })
}
</script>

<template>
  <fieldset class="cluster gap-s">
    <legend class="visually-hidden">{{ t('lobby.rules.preset') }}</legend>
    <label v-for="preset in offered" :key="preset" :class="{ minor: isMinor(preset) }">
      <input
        v-model="chosen"
        class="unseen-input"
        type="radio"
        :name
        :value="preset"
        :title="isMinor(preset) ? t(`lobby.presets.${preset}.line`) : undefined"
        :data-testid="`preset-${preset}`"
      />
      <span class="face well inline">
        <component :is="preset === chosen ? IconChosen : PRESET_ICONS[preset]" aria-hidden="true" />
        <span class="cluster spread grow">
          <b class="field-name">{{ t(`lobby.presets.${preset}.name`) }}</b>
          <template v-if="!isMinor(preset)">
            <small class="length">{{ lengthOf(preset) }}</small>
            <small class="line">{{ t(`lobby.presets.${preset}.line`) }}</small>
          </template>
        </span>
      </span>
    </label>
    <small v-if="chosen && isMinor(chosen)" class="line">{{ t(`lobby.presets.${chosen}.line`) }}</small>
  </fieldset>
</template>

<style scoped>
label {
  position: relative;
  flex: 1 1 100%;
}

.minor {
  flex-basis: 40%;
}

.face {
  min-height: var(--target);
  padding: var(--space-s) var(--space-m);
  border: 1px solid var(--line);
  line-height: 1.2;
}

svg {
  color: var(--accent);
  font-size: var(--text-l);
}

.cluster.grow {
  align-items: baseline;
  row-gap: 0;
}

.length {
  color: var(--gold);
  font-weight: 800;
}

.line {
  flex-basis: 100%;
  color: var(--text-soft);
}

input:enabled:hover + .face {
  border-color: var(--accent);
}

input:checked + .face {
  background: var(--card);
  color: var(--ink);
}

input:checked + .face .line {
  color: var(--ink-soft);
}

input:checked + .face :is(svg, .length) {
  color: var(--edge-primary);
}
</style>
