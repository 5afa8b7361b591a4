<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BotLevel } from '../../../engine/bots/levels'
import { n } from '../../kit/i18n/numbers'
import AppButton from '../../kit/ui/AppButton.vue'
import { paying } from './asking-price'
import { adviceOn } from './bot-advice'
import type { Draft } from './draft'
import { useTradeWords } from './trade-words'
import { useTrading } from './trading'

const { draft, bot } = defineProps<{ draft: Draft; bot: BotLevel }>()
const { t } = useI18n()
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
  <div class="advice" data-testid="trade-advice" :data-kind="advice.kind">
    <p>{{ t(`trade.advice.${advice.kind}`, words) }}</p>
    <AppButton v-if="canMeet" class="meet" data-testid="trade-meet" @click="meet">{{ t('trade.meet') }}</AppButton>
  </div>
</template>

<style scoped>
.advice {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 6px;
}

p {
  font-size: max(12px, 0.9em);
  font-weight: 800;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.meet {
  --height: 44px;
  --depth: 2px;
  flex: none;
  padding-inline: 0.7em;
  font-size: max(14px, 0.9em);
}
</style>
