<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconHammer from '~icons/ph/hammer-fill'
import IconShuffle from '~icons/ph/shuffle-bold'
import AppButton from '../../kit/ui/AppButton.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { anchor } from '../shown/anchors'
import { useControls } from '../controls/controls'
import { STEP_KEYS } from '../controls/shortcuts'
import { useTable } from '../shown/table'

defineProps<{ docked?: boolean }>()
const { t } = useI18n()
const { mySeats, tab, inspected, showTab } = useTable()
const { step, lot, occasion, sending, builds, picks, send } = useControls()

const canBuild = computed(() => Object.keys(builds.value).length > 0)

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
  <AppButton
    v-else-if="docked && mySeats.length > 0"
    :variant="canBuild || step === 'raise' ? 'secondary' : 'ghost'"
    :aria-pressed="tab === 'groups'"
    data-testid="show-groups"
    @click="showTab(tab === 'groups' ? 'now' : 'groups')"
  >
    <template v-if="step === 'raise'">{{ t('deals.debt.byHand') }}</template>
    <template v-else><IconHammer aria-hidden="true" />{{ t('table.do.build') }}</template>
  </AppButton>
</template>
