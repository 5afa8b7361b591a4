<script setup lang="ts">
import { computed } from 'vue'
import type { BotLevel } from '../../../engine/bots/levels'
import { n, t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { paying } from './asking-price'
import { adviceOn } from './bot-advice'
import type { Draft } from './draft'
import { useTradeWords } from './trade-words'
import { useTrading } from './trading'

const { draft, bot } = defineProps<{ draft: Draft; bot: BotLevel }>()
const { view, edit } = useTrading()
const { nameOf } = useTradeWords()

const advice = computed(() => adviceOn(bot, view.value, draft))
const words = computed(() => ({ name: nameOf(draft.to), pops: n(Math.abs(advice.value.price ?? 0)) }))
const canMeet = computed(() => ['wants', 'pays', 'swaps'].includes(advice.value.kind))

function meet(): void {
  edit({ ...paying(draft, advice.value.price ?? 0), popsByHand: true })
}
</script>

<template>
  <div class="inline" data-testid="trade-advice" :data-kind="advice.kind">
    <b class="grow">{{ t(`trade.advice.${advice.kind}`, words) }}</b>
    <AppButton v-if="canMeet" data-testid="trade-meet" @click="meet">{{ t('trade.meet') }}</AppButton>
  </div>
</template>
