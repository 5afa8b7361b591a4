<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconBulb from '~icons/ph/lightbulb-fill'
import IconClose from '~icons/ph/x-bold'
import { useSettings } from '../../kit/settings/settings'
import { anchor } from '../shown/anchors'
import { type Hint, hintText } from './hints'

const hint = defineModel<Hint | null>({ required: true })
const { t } = useI18n()
const settings = useSettings()

function close(): void {
  hint.value = null
  anchor('primary')?.focus()
}

function turnOnAutoEnd(): void {
  settings.chosen.autoEnd = true
  close()
}
</script>

<template>
  <div v-if="hint" class="hint" role="note" data-testid="hint" :data-hint="hint">
    <p><IconBulb role="img" :aria-label="t('hints.title')" /> {{ hintText(hint) }}</p>
    <button v-if="hint === 'autoEnd'" type="button" class="accept" data-testid="hint-accept" @click="turnOnAutoEnd">
      {{ t('hints.turnOn') }}
    </button>
    <button type="button" :aria-label="t('hints.close')" @click="close"><IconClose aria-hidden="true" /></button>
  </div>
</template>

<style scoped>
.hint {
  display: flex;
  flex: none;
  align-items: center;
  padding: 0.4em 0.2em 0.4em 0.7em;
  border-radius: 0.9em;
  background: var(--holo);
  color: var(--ink);
  font-size: max(0.75rem, 0.92em);
  font-weight: 700;
  line-height: 1.2;
}

p {
  flex: 1;
}

p svg {
  vertical-align: -0.2em;
}

button {
  display: grid;
  place-items: center;
  width: 44px;
  height: 44px;
  margin: -0.4em -0.2em -0.4em 0;
  padding: 0;
  border: 0;
  border-radius: 14px;
  outline-color: var(--ink);
  background: none;
}

.accept {
  flex: none;
  width: auto;
  margin: 0 0 0 0.4em;
  padding-inline: 0.8em;
  border-radius: 22px;
  background: var(--ink);
  color: #fff;
  font: 500 1.1em var(--font-display);
}
</style>
