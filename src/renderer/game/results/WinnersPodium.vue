<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconSparkle from '~icons/ph/star-four-fill'
import { type Standing, standingsOf } from '../../../engine/record/standings'
import type { Timeline } from '../../../engine/record/timeline'
import type { PublicView } from '../../../engine/state'
import type { Identity } from '../../../protocol/room-view'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n } from '../../kit/i18n/numbers'
import { popsText } from '../../kit/i18n/wording'

const { view, players, exits } = defineProps<{
  view: Pick<PublicView, 'board' | 'state'>
  players: readonly Identity[]
  exits?: Timeline['exits']
}>()

const { t } = useI18n()

function resultOf({ seat, bankrupt, worth }: Standing): string {
  const exit = exits?.[seat]
  if (!bankrupt) return popsText(worth)
  return exit ? t('finale.outInRound', { round: n(exit.round) }) : t('finale.out')
}

const standings = computed(() =>
  standingsOf(view, exits).map((entry) => ({
    ...(players[entry.seat] as Identity),
    ...entry,
    result: resultOf(entry),
  })),
)
const steps = computed(() =>
  [1, 2, 3]
    .map((place) => ({ place, sharing: standings.value.filter((entry) => entry.place === place) }))
    .filter(({ sharing }) => sharing.length > 0),
)
const others = computed(() => standings.value.filter(({ place }) => place > 3))
</script>

<template>
  <section :aria-label="t('finale.standings')" data-testid="standings">
    <ol class="podium">
      <li
        v-for="{ place, sharing } in steps"
        :key="place"
        :class="`place-${place}`"
        :style="{ '--sharing': sharing.length }"
      >
        <span class="visually-hidden">{{ t('finale.place', { place }) }}</span>
        <div class="people">
          <p v-for="player in sharing" :key="player.seat" class="person">
            <bdi>{{ player.name }}</bdi>
            <small>{{ player.result }}</small>
            <TokenArt :token="player.token" class="token" />
          </p>
        </div>
        <div class="step" aria-hidden="true">
          <IconSparkle v-if="place === 1" />{{ place }}<IconSparkle v-if="place === 1" />
        </div>
      </li>
    </ol>
    <ol v-if="others.length" class="others">
      <li v-for="player in others" :key="player.seat">
        <span class="visually-hidden">{{ t('finale.place', { place: player.place }) }}</span>
        <b aria-hidden="true">{{ player.place }}</b>
        <TokenArt :token="player.token" />
        <p>
          <bdi>{{ player.name }}</bdi>
          <small>{{ player.result }}</small>
        </p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
section {
  --unit: clamp(3.5rem, min(19vw, 12vh), 10rem);
}

ol {
  display: flex;
  justify-content: center;
  padding: 0;
  list-style: none;
}

.podium {
  align-items: end;
  gap: 0.375rem;
  padding-inline: 0.25rem;
  border-bottom: 4px solid var(--line-strong);
}

.podium li {
  position: relative;
  flex: var(--sharing) 1 0;
  min-width: 0;
  max-width: calc(var(--unit) * 2.1 * var(--sharing));
}

.place-1 {
  --size: 1.5;
  --rise: 1.05;
  --metal: #ffe99a, #ffb833;
  --delay: 0.9s;
  order: 2;
}

/* The winner's spotlight */
.place-1::before {
  position: absolute;
  z-index: -1;
  inset: -15% 0 15%;
  background: radial-gradient(closest-side, #ffd65c66, #ff7ac324 65%, #ff7ac300);
  content: '';
  transform: scaleX(min(1.7, 1 + 0.7 * (2 - var(--sharing))));
  animation: appear 0.8s var(--delay) backwards;
}

.place-2 {
  --size: 1.05;
  --rise: 0.72;
  --metal: #f3ecff, #b9a3ee;
  --delay: 0.45s;
  order: 1;
}

.place-3 {
  --size: 0.95;
  --rise: 0.52;
  --metal: #ffd0b3, #f28f6b;
  --delay: 0.15s;
  order: 3;
}

.people {
  display: flex;
  flex-wrap: wrap-reverse;
  align-items: end;
  justify-content: center;
  gap: 0.25rem;
}

.person {
  display: grid;
  flex: 1 1 max(4.5rem, 30%);
  justify-items: center;
  min-width: 0;
  text-align: center;
  animation: land 0.55s var(--delay) var(--spring) backwards;
}

bdi {
  font: 600 var(--name-size, clamp(0.9375rem, var(--unit) * 0.21, 1.75rem)) / 1.15 var(--font-display);
  overflow-wrap: anywhere;
}

small {
  display: block;
  color: var(--text-soft);
  font-size: var(--result-size, clamp(0.75rem, var(--unit) * 0.15, 1.125rem));
}

.token {
  width: min(100%, var(--unit) * var(--size) * min(1, 2.4 / var(--sharing)));
  height: auto;
  margin-top: calc(var(--unit) * 0.08);
}

.step {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.25em;
  height: calc(var(--unit) * var(--rise));
  border-radius: 14px 14px 0 0;
  background: linear-gradient(var(--metal));
  box-shadow:
    inset 0 5px 0 #ffffffa6,
    inset 0 -10px 14px #24104f2e;
  color: var(--ink);
  font: 700 calc(var(--unit) * (0.2 + var(--rise) * 0.35)) / 1 var(--font-display);
  transform-origin: bottom;
  animation: rise 0.4s ease-out backwards;
}

.step svg {
  color: #fff;
  font-size: 0.4em;
}

.others {
  flex-wrap: wrap;
  gap: 0.375rem;
  margin-top: 0.625rem;
}

.others li {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.375rem;
  padding: 0.25rem 0.625rem;
  border-radius: var(--radius);
  background: var(--well);
  line-height: 1.15;
}

.others b {
  color: var(--violet);
  font: 600 1.125rem var(--font-display);
}

.others svg {
  font-size: 2rem;
}

.others bdi {
  font-size: var(--name-size, clamp(0.9375rem, var(--unit) * 0.16, 1.25rem));
}

@keyframes rise {
  from {
    transform: scaleY(0);
  }
}

@keyframes land {
  from {
    opacity: 0;
    transform: translateY(-2.5rem) scale(0.7);
  }
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
