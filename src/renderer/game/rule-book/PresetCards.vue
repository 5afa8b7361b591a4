<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue'
import IconChosen from '~icons/ph/check-circle-fill'
import IconMore from '~icons/ph/caret-down-bold'
import { type Preset, PRESET_NAMES, PRESETS } from '../../../engine/house-rules'
import { t, te } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { PRESET_ICONS, PRESET_MINUTES } from './presets'

const chosen = defineModel<Preset>()
const { offered = PRESET_NAMES } = defineProps<{ offered?: Preset[] }>()

const name = useId()
const more = ref(false)

const isMinor = (preset: Preset) => offered.length > 1 && !PRESET_MINUTES[preset]
const firstMinor = computed(() => offered.find(isMinor))
watch(chosen, (preset) => (more.value ||= !!preset && isMinor(preset)), { immediate: true })
</script>

<template>
  <fieldset class="stack gap-s">
    <legend class="visually-hidden">{{ t('lobby.rules.preset') }}</legend>
    <template v-for="preset in offered" :key="preset">
      <AppButton
        v-if="preset === firstMinor"
        variant="plain"
        :aria-expanded="more"
        data-testid="more-presets"
        @click="more = !more"
      >
        {{ t('start.more') }}<IconMore aria-hidden="true" />
      </AppButton>
      <label v-if="more || !isMinor(preset)" class="relative">
        <input
          v-model="chosen"
          class="unseen-input"
          type="radio"
          :name
          :value="preset"
          :data-testid="`preset-${preset}`"
        />
        <span class="face well inline tappable">
          <component :is="preset === chosen ? IconChosen : PRESET_ICONS[preset]" aria-hidden="true" />
          <span class="cluster gap-s row-gap-0 grow">
            <b class="field-name">{{ t(`lobby.presets.${preset}.name`) }}</b>
            <small v-if="te(`lobby.presets.${preset}.mark`)" class="mark lit heavy">{{
              t(`lobby.presets.${preset}.mark`)
            }}</small>
            <small v-if="PRESET_MINUTES[preset]" class="length text-gold heavy">{{
              t('lobby.rules.minutes', { minutes: PRESET_MINUTES[preset] })
            }}</small>
            <small class="line soft full-width">{{
              t(`lobby.presets.${preset}.line`, { rounds: PRESETS[preset].roundLimit })
            }}</small>
          </span>
        </span>
      </label>
    </template>
  </fieldset>
</template>

<style scoped>
[aria-expanded='true'] svg {
  transform: scaleY(-1);
}

.mark {
  padding-inline: var(--space-s);
  border-radius: var(--radius-round);
}

.face {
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
}

.length {
  margin-left: auto;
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
