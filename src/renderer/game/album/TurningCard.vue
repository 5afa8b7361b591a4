<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { n } from '../../kit/i18n/numbers'
import { popsText } from '../../kit/i18n/wording'
import CardBack from './CardBack.vue'
import type { Dealt } from './cards-dealt'
import FanCard from './FanCard.vue'

const { dealt } = defineProps<{ dealt: Dealt }>()
defineEmits<{ turn: [] }>()

const { t } = useI18n()

const reason = computed(() => {
  const { owned, rent, visits } = dealt.card
  if (rent > 0) return t('league.card.earned', { pops: popsText(rent) })
  if (owned) return t('league.card.owned')
  return visits > 0 ? t('league.card.visited', { count: n(visits) }, visits) : t('league.card.gift')
})
</script>

<template>
  <li :class="{ turned: dealt.isTurned }" data-testid="dealt-card">
    <bdi class="whose">{{ dealt.name }}</bdi>
    <div class="card">
      <button
        type="button"
        :aria-label="t(dealt.isTurned ? 'league.card.isTurned' : 'league.card.turnOf', { name: dealt.name })"
        :aria-disabled="dealt.isTurned"
        data-testid="turn-card"
        @click="dealt.isTurned || $emit('turn')"
      >
        <CardBack class="back" :token="dealt.token" />
      </button>
      <div aria-live="polite">
        <div v-if="dealt.isTurned" class="front">
          <FanCard :card="dealt.card" />
          <strong :class="{ fresh: dealt.card.copy === 1 }">
            {{ dealt.card.copy === 1 ? t('league.card.new') : `×${n(dealt.card.copy)}` }}
          </strong>
        </div>
      </div>
    </div>
    <p aria-live="polite">
      <template v-if="dealt.isTurned">{{ reason }}</template>
      <template v-else-if="dealt.mine">{{ t('league.card.tap') }}</template>
    </p>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template: 1fr auto / var(--caption-width, var(--card-width));
  justify-items: center;
  gap: 0.5em;
  text-align: center;
}

.whose {
  align-self: end;
  font: 600 1.125em / 1.1 var(--font-display);
  overflow-wrap: anywhere;
}

.card {
  position: relative;
  perspective: calc(var(--card-width) * 5);
}

button {
  display: block;
  padding: 0;
  border: 0;
  border-radius: calc(var(--card-width) / 9);
  background: none;
}

.back {
  transition: transform 0.2s ease-in;
}

.turned .back {
  opacity: 0;
  transform: rotateY(90deg);
  transition:
    transform 0.2s ease-in,
    opacity 0s 0.2s;
}

.front {
  position: absolute;
  inset: 0;
  animation: turn-up 0.55s 0.2s var(--spring) backwards;
}

strong {
  position: absolute;
  top: -0.4em;
  right: -0.4em;
  padding: 0.15em 0.55em;
  border: 2px solid #fff;
  border-radius: 1em;
  background: var(--violet);
  color: var(--ink);
  font: 700 max(0.75rem, var(--card-width) / 9) var(--font-display);
  transform: rotate(8deg);
}

.fresh {
  background: var(--gold);
}

p {
  min-height: 2.5em;
  color: var(--text-soft);
  font-size: 0.875em;
  line-height: 1.25;
}

@keyframes turn-up {
  from {
    transform: rotateY(-90deg) scale(1.1);
  }
}
</style>
