<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Photocard } from '../../../engine/league/summary'
import { MAX_LEVEL } from '../../../engine/state'
import BiasHeart from '../../kit/art/BiasHeart.vue'
import { groupColour } from '../../kit/art/group-colours'
import { deepen } from '../../kit/art/shades'
import { disc, sparkle } from '../../kit/art/shapes'
import LevelMarks from '../board/LevelMarks.vue'
import { levelText } from '../../kit/i18n/wording'
import PhotoCard from '../../kit/art/PhotoCard.vue'
import { monogram } from './monogram'

const { card } = defineProps<{ card: Pick<Photocard, 'name' | 'colour' | 'level' | 'bias'> }>()

const GROOVES = disc(50, 50, 33) + disc(50, 50, 28)
const SPARKLES = sparkle(86, 16, 11) + sparkle(12, 82, 8)
const HOLO_SPARKLES = sparkle(10, 14, 7) + sparkle(90, 84, 8) + sparkle(70, 2, 4) + sparkle(30, 99, 4)

const { t } = useI18n()
const isHolo = computed(() => card.level === MAX_LEVEL)
const letters = computed(() => monogram(card.name))
const longestWord = computed(() => Math.max(...card.name.split(' ').map(({ length }) => length)))
const facts = computed(() =>
  [card.level > 0 && levelText(card.level), isHolo.value && t('league.card.holo'), card.bias && t('league.card.bias')]
    .filter(Boolean)
    .join(', '),
)
</script>

<template>
  <PhotoCard
    class="fan-card"
    :class="{ holo: isHolo }"
    :style="{ '--letters': longestWord }"
    :group="{ kind: 'group', price: 0, name: card.name, colour: card.colour }"
  >
    <span v-if="isHolo" class="foil" />
    <svg class="record" viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="50" r="40" fill="#24104f" stroke="#fff" stroke-width="4" />
      <path :d="GROOVES" fill="none" stroke="#ffffff30" />
      <path d="M21 39a31 31 0 0 1 18-18M79 61a31 31 0 0 1-18 18" class="gloss" />
      <circle cx="50" cy="50" r="22" fill="#fffaff" :stroke="deepen(groupColour(card.colour))" stroke-width="3" />
      <text x="50" y="50" dy=".35em" :font-size="[28, 21, 17][Array.from(letters).length - 1] ?? 14">
        {{ letters }}
      </text>
      <path :d="isHolo ? SPARKLES + HOLO_SPARKLES : SPARKLES" fill="#fff" />
    </svg>
    <LevelMarks class="marks" :level="card.level" />
    <BiasHeart v-if="card.bias" class="bias" />
    <span class="visually-hidden">{{ facts }}</span>
  </PhotoCard>
</template>

<style scoped>
/* Whoever shows it sets `--card-width`. */
.fan-card.fan-card {
  position: relative;
  width: var(--card-width);
  max-width: none;
  height: calc(var(--card-width) * 1.5);
  padding-bottom: 0.5em;
  font-size: calc(var(--card-width) / 6.5);
  overflow-wrap: anywhere;
}

.fan-card :deep(b) {
  margin-inline: -0.3em;
  padding-top: 0.15em;
  letter-spacing: -0.02em;
  font-kerning: none;
  font-size: clamp(0.75rem, 8em / var(--letters), 1em);
}

.fan-card.holo {
  background: var(--holo);
  box-shadow:
    0 0 0 0.1em #fff,
    0 0 1.1em #b5f0ffaa;
}

.record {
  position: absolute;
  top: 1.2em;
  left: 0.75em;
  width: 5em;
  overflow: visible;
}

text {
  fill: var(--ink);
  font-weight: 700;
  font-kerning: none;
  text-anchor: middle;
}

.gloss {
  fill: none;
  stroke: #ffffff80;
  stroke-linecap: round;
  stroke-width: 3;
}

.marks {
  --mark: 0.7em;
  flex: none;
  color: #8a46f2;
}

.foil {
  position: absolute;
  inset: 0.3em 0.3em 2.6em;
  overflow: hidden;
  border-radius: 0.45em;
  background: linear-gradient(125deg, #ff7ac366, #bd9bff22 25%, #7df3ff77 45%, #6ff0c022 62%, #ffe45e77 82%, #ff7ac355);
}

.foil::after {
  position: absolute;
  inset: 0 -60%;
  background: linear-gradient(115deg, #fff0 34%, #fffa 40%, #fff0 46%, #fff0 53%, #fff7 56%, #fff0 59%);
  content: '';
  animation: shine 1.6s 0.4s ease-out backwards;
}

.bias {
  position: absolute;
  top: -0.2em;
  left: -0.2em;
  font-size: 2em;
  transform: rotate(-14deg);
}

@keyframes shine {
  from {
    transform: translateX(-55%);
  }
}
</style>
