<script setup lang="ts">
import IconShuffle from '~icons/ph/shuffle-bold'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { anchor } from '../shown/anchors'
import { useControls } from '../controls/controls'
import { STEP_KEYS } from '../controls/shortcuts'
import { useTable } from '../shown/table'

const { inspected } = useTable()
const { step, lot, occasion, sending, picks, send } = useControls()

function skipOffer(): void {
  void send({ type: 'skip' })
  anchor('primary')?.focus({ preventScroll: true })
}

function suggestBias(): void {
  const tile = picks.value[Math.floor(Math.random() * picks.value.length)]
  if (tile !== undefined) inspected.value = { tile }
}
</script>

<template>
  <ArmedButton
    v-if="step === 'buy'"
    :does="`skip ${lot} ${occasion}`"
    :disabled="sending"
    :shortcut="STEP_KEYS.skip"
    data-testid="skip-offer"
    @press="skipOffer"
  >
    {{ t('table.do.skip') }}
  </ArmedButton>
  <AppButton v-else-if="step === 'pick'" variant="ghost" data-testid="cancel-bias" @click="inspected = null">
    {{ t('deals.bias.cancel') }}
  </AppButton>
  <AppButton v-else-if="picks.length > 0" data-testid="suggest-bias" @click="suggestBias">
    <IconShuffle aria-hidden="true" />{{ t('deals.bias.suggest') }}
  </AppButton>
  <slot v-else />
</template>
