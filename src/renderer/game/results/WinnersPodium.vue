<script setup lang="ts">
import { computed } from 'vue'
import IconSparkle from '~icons/ph/star-four-fill'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { useBuildUp } from './build-up'
import { useFinishedGame } from './finished-game'
import { podiumOf } from './podium'

const finished = useFinishedGame()
const buildUp = useBuildUp()
const podium = computed(() => podiumOf(finished.standings))
/** A screen reader gets the winner first. */
const steps = computed(() =>
  podium.value.steps.map((step, order) => ({ ...step, order })).sort((a, b) => a.place - b.place),
)
</script>

<template>
  <section class="stack" :class="{ timed: buildUp.isOn }" :aria-label="t('finale.standings')" data-testid="standings">
    <ol class="podium inline justify-centre gap-s bare">
      <li
        v-for="{ place, sharing, order, rise, token, metal } in steps"
        :key="place"
        class="relative"
        :class="{ first: place === 1, sealed: place < buildUp.reached }"
        :style="{ order, '--place': place, '--sharing': sharing.length, '--rise': rise, '--size': token }"
      >
        <span class="visually-hidden">{{ t('finale.place', { place }) }}</span>
        <div class="people inline justify-centre gap-xs">
          <p v-for="player in sharing" :key="player.id" class="person items-centre text-centre">
            <bdi class="display wraps">{{ player.name }}</bdi>
            <small class="soft">{{ player.result }}</small>
            <small v-if="player.advance" class="advance text-danger">{{ player.advance }}</small>
            <TokenArt :token="player.token" />
          </p>
        </div>
        <div
          class="step inline justify-centre gap-xs lit"
          :style="{ '--light': `linear-gradient(${metal})` }"
          aria-hidden="true"
        >
          <IconSparkle v-if="place === 1" />{{ place }}<IconSparkle v-if="place === 1" />
        </div>
      </li>
    </ol>
    <ol v-if="podium.others.length" class="others cluster justify-centre gap-s bare">
      <li
        v-for="{ id, place, token, name, result, advance } in podium.others"
        :key="id"
        class="inline gap-xs well display relative"
        :class="{ sealed: place < buildUp.reached }"
      >
        <span class="visually-hidden">{{ t('finale.place', { place }) }}</span>
        <b aria-hidden="true">{{ place }}</b>
        <TokenArt class="text-2xl" :token />
        <p>
          <bdi class="wraps">{{ name }}</bdi>
          <small class="soft">{{ result }}</small>
          <small v-if="advance" class="advance text-danger">{{ advance }}</small>
        </p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
section {
  --unit: var(--podium-unit, clamp(3.5rem, min(19vw, 12vh), 10rem));
  font-size: clamp(0.9375rem, min(4vw, 2.3vh), 1.75rem);
}

.podium {
  align-items: end;
  border-bottom: 4px solid var(--line-strong);
}

.podium li {
  --delay: calc((3.4 - var(--place)) * 0.375s);
  flex: var(--sharing) 1 0;
  min-width: 0;
  max-width: calc(var(--unit) * 2.1 * var(--sharing));
}

.timed .podium li {
  --delay: 0s;
}

/* A place that is still to come keeps its room, and makes its entrance when it is told. */
.sealed,
.sealed::before,
.sealed * {
  visibility: hidden;
  animation-name: none !important;
}

/* The winner's spotlight */
.first::before {
  position: absolute;
  z-index: -1;
  inset: -15% 0 15%;
  background: radial-gradient(closest-side, var(--glow-gold), transparent);
  content: '';
  transform: scaleX(min(1.7, 1 + 0.7 * (2 - var(--sharing))));
  animation: fade-in 0.8s var(--delay) backwards;
}

.people {
  flex-wrap: wrap-reverse;
  align-items: end;
}

.person {
  display: grid;
  flex: 1 1 max(4.5rem, 30%);
  min-width: 0;
  animation: land 0.55s var(--delay) var(--spring) backwards;
}

small {
  display: block;
  font-family: var(--font-text);
  font-size: var(--result-size, var(--text-xs));
}

.person svg {
  width: min(100%, var(--unit) * var(--size) * min(1, 2.4 / var(--sharing)));
  height: auto;
  margin-top: var(--space-s);
}

.step {
  height: calc(var(--unit) * var(--rise));
  border-radius: var(--radius) var(--radius) 0 0;
  box-shadow: inset 0 5px 0 var(--gloss);
  font: 700 calc(var(--unit) * (0.2 + var(--rise) * 0.35)) / 1 var(--font-display);
  transform-origin: bottom;
  animation: rise 0.4s ease-out backwards;
}

.step svg {
  width: 0.4em;
  color: var(--text);
}

.others li {
  padding: var(--space-xs) var(--space-s);
  animation: land 0.55s var(--spring);
}

.others b {
  color: var(--violet);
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
</style>
