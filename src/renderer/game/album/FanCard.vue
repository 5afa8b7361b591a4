<script setup lang="ts">
import { computed } from 'vue'
import type { Photocard } from '../../../engine/league/summary'
import { MAX_LEVEL } from '../../../engine/state'
import BiasHeart from '../../kit/art/BiasHeart.vue'
import LevelMarks from '../board/LevelMarks.vue'
import { n, t } from '../../kit/i18n/i18n'
import { levelText } from '../../kit/i18n/wording'
import PhotoCard from '../../kit/art/PhotoCard.vue'

const { card } = defineProps<{
  card: Pick<Photocard, 'name' | 'colour' | 'level' | 'bias'>
  copies: number
  /** It has just been dealt, so a first copy is news. */
  dealt?: boolean
}>()

const isHolo = computed(() => card.level === MAX_LEVEL)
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
    <LevelMarks class="marks" :level="card.level" />
    <BiasHeart v-if="card.bias" class="bias text-3xl" />
    <strong v-if="copies > 1" class="pill lit text-xs">×{{ n(copies) }}</strong>
    <strong v-else-if="dealt" class="pill lit text-xs">{{ t('league.card.new') }}</strong>
    <span class="visually-hidden">{{ facts }}</span>
  </PhotoCard>
</template>

<style scoped>
/* Whoever shows it sets `--card-width`. */
.fan-card.fan-card {
  position: relative;
  width: var(--card-width);
  height: calc(var(--card-width) * 1.5);
  padding-bottom: var(--space-m);
  font-size: calc(var(--card-width) / 6.5);
  font-kerning: none;
  overflow-wrap: anywhere;
}

/* A long word gets smaller letters. */
.fan-card :deep(b) {
  margin: var(--space-2xs) -0.3em 0;
  font-size: clamp(var(--text-xs), var(--text-m) * 8 / var(--letters), var(--text-m));
  letter-spacing: -0.02em;
}

.fan-card.holo {
  background: var(--holo);
  box-shadow:
    0 0 0 0.1em var(--text),
    0 0 1.1em -0.2em var(--focus);
}

.marks {
  color: var(--edge-chosen);
}

.foil {
  position: absolute;
  inset: 0.3em 0.3em 2.6em;
  overflow: hidden;
  border-radius: 0.45em;
  opacity: 0.3;
}

.foil::after {
  position: absolute;
  inset: 0 -60%;
  background: linear-gradient(
    115deg,
    transparent 34%,
    var(--text) 40%,
    transparent 46% 53%,
    var(--text) 56%,
    transparent 59%
  );
  content: '';
  animation: shine 1.6s 0.4s ease-out backwards;
}

.bias {
  position: absolute;
  top: -0.2em;
  left: -0.2em;
  transform: rotate(-14deg);
}

strong {
  position: absolute;
  top: -0.4em;
  right: -0.4em;
  padding-inline: var(--space-m);
  border: 2px solid var(--text);
  transform: rotate(8deg);
}

@keyframes shine {
  from {
    transform: translateX(-55%);
  }
}
</style>
