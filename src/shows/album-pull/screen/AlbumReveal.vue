<script setup lang="ts">
// An album that is torn open, and the card that came out of it. Each new card plays it again.
import { computed } from 'vue'
import { INK } from '../../../renderer/kit/art/shades'
import { heart, sparkle } from '../../../renderer/kit/art/shapes'
import SparkBurst from '../../../renderer/kit/art/SparkBurst.vue'
import { t } from '../../../renderer/kit/i18n/i18n'
import { CARD_WORTHS, type Haul, pointsFor } from '../album-pull'
import IdolCard from './IdolCard.vue'

const LAYOUTS = {
  wide: {
    box: '0 0 124 104',
    alone: 'translate(27 14)',
    album: 'translate(2 28) rotate(-9) scale(.85)',
    card: 'translate(56 4) rotate(6) scale(1.08)',
  },
  tall: {
    box: '0 0 76 132',
    alone: 'translate(3 54)',
    album: 'translate(3 54)',
    card: 'translate(8 2) rotate(3) scale(1.06)',
  },
}

const { haul, shape } = defineProps<{ haul: Haul; isSealed: boolean; shape: keyof typeof LAYOUTS }>()
const layout = computed(() => LAYOUTS[shape])
const card = computed(() => haul.cards.at(-1))
const albumPlace = computed(() => (card.value === undefined ? layout.value.alone : layout.value.album))
const isRare = computed(() => haul.state === 'open' && (CARD_WORTHS[card.value ?? -1] ?? 0) >= 5)
</script>

<template>
  <div :key="`${haul.number} ${haul.cards.length}`" class="cover centred reveal" :class="haul.state">
    <svg class="cover fills" :viewBox="layout.box" overflow="visible" aria-hidden="true">
      <g :transform="albumPlace" :stroke="INK" stroke-width="2" stroke-linejoin="round">
        <path d="M0 12h70v58q0 6-6 6H6q-6 0-6-6z" fill="#ff5cb1" />
        <circle cx="35" cy="44" r="24" fill="#341785" />
        <circle cx="35" cy="44" r="18" fill="none" stroke="#8f6bf0" stroke-dasharray="20 8" />
        <path :d="heart(35, 43, 11)" fill="#ffd65c" />
        <path :d="sparkle(61, 22, 6) + sparkle(9, 67, 5)" fill="#fff" stroke="none" />
        <path
          :class="{ torn: !isSealed && haul.state !== 'kept' }"
          d="M6 0h58q6 0 6 6v7l-7 3-7-3-7 3-7-3-7 3-7-3-7 3-7-3-7 3-7-3V6q0-6 6-6z"
          fill="#7df3ff"
        />
      </g>
      <g v-if="card !== undefined" :transform="layout.card">
        <IdolCard class="pulled" :card />
      </g>
    </svg>
    <SparkBurst v-if="isRare" :sparks="14" size="1.8em" reach="7em" :seconds="1.6" />
    <b v-if="haul.state !== 'open'" class="sticker text-xl nowrap">
      {{ t(`shows.album-pull.${haul.state}`, { points: pointsFor(haul) }) }}
    </b>
  </div>
</template>

<style scoped>
.reveal {
  --colour: var(--focus);
  place-content: stretch;
}

.torn {
  opacity: 0;
  animation: tear 0.45s ease-in;
}

.pulled {
  animation: pull 0.45s 0.25s var(--spring) backwards;
}

.sticker {
  --light: var(--good);
  position: absolute;
  bottom: 8%;
}

.spoilt .sticker {
  --light: var(--danger);
  animation: fade-in 0.15s 0.55s backwards;
}

@keyframes tear {
  from {
    opacity: 1;
  }

  to {
    opacity: 0.6;
    transform: translate(-8px, -14px) rotate(-28deg);
  }
}

@keyframes pull {
  from {
    opacity: 0;
    transform: translate(-10px, 45px) rotate(-15deg) scale(0.4);
  }
}
</style>
