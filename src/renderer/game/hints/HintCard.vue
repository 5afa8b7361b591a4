<script setup lang="ts">
import IconBulb from '~icons/ph/lightbulb-fill'
import IconClose from '~icons/ph/x-bold'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import AppButton from '../../kit/ui/AppButton.vue'
import IconButton from '../../kit/ui/IconButton.vue'
import { anchor } from '../shown/anchors'
import { useTable } from '../shown/table'
import { type Hint, hintText } from './hints'

const hint = defineModel<Hint | null>({ required: true })
const settings = useSettings()
const { info } = useTable()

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
  <div v-if="hint" class="hint paper inline gap-2xs text-s text-bold" role="note" data-testid="hint" :data-hint="hint">
    <p class="grow"><IconBulb role="img" :aria-label="t('hints.title')" /> {{ hintText(hint, info.rules) }}</p>
    <AppButton v-if="hint === 'autoEnd'" data-testid="hint-accept" @click="turnOnAutoEnd">
      {{ t('hints.turnOn') }}
    </AppButton>
    <IconButton variant="plain" :icon="IconClose" :label="t('hints.close')" @press="close" />
  </div>
</template>

<style scoped>
.hint {
  background: var(--holo);
}

p {
  padding: var(--space-s) 0 var(--space-s) var(--space-l);
}

p svg {
  vertical-align: -0.2em;
}
</style>
