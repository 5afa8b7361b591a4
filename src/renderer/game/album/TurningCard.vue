<script setup lang="ts">
import { computed } from 'vue'
import { n, t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import CardBack from './CardBack.vue'
import type { Dealt } from './cards-dealt'
import FanCard from './FanCard.vue'

const { dealt } = defineProps<{ dealt: Dealt }>()
defineEmits<{ turn: [] }>()

const reason = computed(() => {
  if ('reason' in dealt.card) return t(`league.card.for.${dealt.card.reason}`)
  const { owned, rent, visits } = dealt.card
  if (rent > 0) return t('league.card.earned', { pops: popsText(rent) })
  if (owned) return t('league.card.owned')
  return visits > 0 ? t('league.card.visited', { count: n(visits) }, visits) : t('league.card.gift')
})
</script>

<template>
  <li class="centred" :class="{ turned: dealt.isTurned }" data-testid="dealt-card">
    <bdi class="whose display wraps text-l">{{ dealt.name }}</bdi>
    <div class="card relative">
      <button
        type="button"
        class="bare block"
        :aria-label="t(dealt.isTurned ? 'league.card.isTurned' : 'league.card.turnOf', { name: dealt.name })"
        :aria-disabled="dealt.isTurned"
        data-testid="turn-card"
        @click="dealt.isTurned || $emit('turn')"
      >
        <CardBack class="back" :token="dealt.token" />
      </button>
      <div aria-live="polite">
        <div v-if="dealt.isTurned" class="front cover">
          <FanCard :card="{ bias: false, ...dealt.card }" :copies="dealt.card.copy" dealt />
        </div>
      </div>
    </div>
    <p class="fine-print" aria-live="polite">
      <template v-if="dealt.isTurned">{{ reason }}</template>
      <template v-else-if="dealt.mine">{{ t('league.card.tap') }}</template>
    </p>
  </li>
</template>

<style scoped>
li {
  grid-template: var(--arrangement, 'whose' 1fr 'card' auto 'caption' auto / var(--caption-width, var(--card-width)));
}

.whose {
  grid-area: whose;
  align-self: end;
}

.card {
  grid-area: card;
  perspective: calc(var(--card-width) * 5);
}

button {
  border-radius: calc(var(--card-width) / 9);
}

.turned .back {
  opacity: 0;
  transform: rotateY(90deg);
  transition:
    transform 0.2s ease-in,
    opacity 0s 0.2s;
}

.front {
  animation: turn-up 0.55s 0.2s var(--spring) backwards;
}

p {
  grid-area: caption;
  align-self: start;
  min-height: 2.5em;
  line-height: 1.25;
}

@keyframes turn-up {
  from {
    transform: rotateY(-90deg) scale(1.1);
  }
}
</style>
