<script setup lang="ts">
import { computed } from 'vue'
import type { PublicView, Seat } from '../../../engine/state'
import BackstagePass from '../../kit/art/BackstagePass.vue'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import KeyCap from '../controls/KeyCap.vue'
import { useLetterKeys } from '../controls/shortcuts'
import { canPlay } from './card-options'
import { CARD_KEYS, useCardPlay } from './card-play'
import CardDesk from './CardDesk.vue'

const { view, seat } = defineProps<{ view: PublicView; seat: Seat }>()
const { card: taken, take } = useCardPlay()

const hand = computed(() => view.state.players[seat]?.hand ?? [])

/** After the last card comes none. */
const takeNext = () => take(hand.value[hand.value.findIndex((card) => card === taken.value) + 1] ?? null)
useLetterKeys((key) => (key === CARD_KEYS.takeCard ? takeNext : undefined))
</script>

<template>
  <div class="stack gap-xs">
    <CardDesk v-if="taken" :card="taken" :view :seat />
    <div class="hand inline justify-centre gap-xs" role="group" :aria-label="t('backstage.hand')" data-testid="hand">
      <AppButton
        v-for="card in hand"
        :key="card"
        variant="row"
        :class="{ playable: canPlay(view, seat, card) }"
        :aria-pressed="card === taken"
        :title="t(`backstage.cards.${card}.effect`)"
        :data-testid="`card-${card}`"
        @click="take(card === taken ? null : card)"
      >
        <BackstagePass :card small lanyard aria-hidden="true" />
        <span class="text-s">{{ t(`backstage.cards.${card}.name`) }}</span>
      </AppButton>
      <KeyCap>{{ CARD_KEYS.takeCard }}</KeyCap>
    </div>
  </div>
</template>

<style scoped>
.hand > button {
  --pass: 1.7em;
  flex: 1 1 0;
  align-self: stretch;
  gap: var(--space-2xs);
  min-width: min-content;
  max-width: 11em;
  padding: 0 var(--space-xs) var(--space-2xs) var(--space-2xs);
  border-radius: var(--radius-small);
  line-height: 1;
  animation: pop-in 0.3s var(--spring);
}

.playable:not([aria-pressed='true']) {
  box-shadow: inset 0 0 0 2px var(--gold);
}

button:not(.playable) .pass {
  opacity: 0.5;
}
</style>
