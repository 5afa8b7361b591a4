<script setup lang="ts">
import { computed, onScopeDispose, shallowReactive } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Fan } from '../../../protocol/crowd'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenImage from '../../game/board/TokenImage.vue'
import { useCrowd } from '../../game/crowd/crowd-store'
import GlowStick from '../../game/crowd/GlowStick.vue'
import { GUESS_SUMS } from '../../game/crowd/guess-sums'
import { useWaving } from '../../game/crowd/waving'
import { useTable } from '../../game/shown/table'

const MOST_FANS = 12

const { t } = useI18n()
const crowd = useCrowd()
const { info, state } = useTable()
const waving = useWaving()
/** The watchers who have waved, the latest last. */
const watchers = shallowReactive(new Map<string, Fan>())
const mostWatchers = MOST_FANS - info.players.length

onScopeDispose(
  crowd.onWave((fan) => {
    if (fan.seat !== null) return
    watchers.set(fan.id, fan)
    const resting = [...watchers.keys()].find((id) => !waving.has(id))
    if (watchers.size > mostWatchers && resting) watchers.delete(resting)
  }),
)

const rolls = computed(() => state.value.rolls)
const fans = computed(() => {
  const guessers = crowd.guessersAfter(rolls.value)
  const others = guessers
    .filter(({ id, seat }) => seat === null && !watchers.has(id))
    .sort((a, b) => a.id.localeCompare(b.id))
  const players = info.players.map((player, seat) => ({ ...player, seat }))
  return [...players, ...watchers.values(), ...others].slice(0, MOST_FANS).map(({ id, name, token, seat }) => {
    const { guess, last } = guessers.find((guesser) => guesser.id === id) ?? {}
    const won = last?.roll === rolls.value - 1 ? last.points : 0
    return { id, name, token, seat, won, guess: guess && GUESS_SUMS[guess] }
  })
})
</script>

<template>
  <ul class="crowd" :aria-label="t('tv.crowd.title')" data-testid="tv-crowd">
    <li
      v-for="{ id, name, token, seat, won, guess } in fans"
      :key="id"
      :class="{ waving: waving.has(id) }"
      :style="{ '--colour': TOKEN_COLOURS[token] }"
      :data-seat="seat"
    >
      <bdi class="name" :class="{ 'visually-hidden': seat !== null || !waving.has(id) }">{{ name }}</bdi>
      <b v-if="guess" class="guess"
        ><span class="visually-hidden">{{ t('tv.crowd.guesses') }} </span>{{ guess }}</b
      >
      <b v-else-if="won" :key="rolls" class="guess won"
        ><span class="visually-hidden">{{ t('tv.crowd.right') }} </span>+{{ won }}</b
      >
      <GlowStick class="stick" :token />
      <TokenImage v-if="seat !== null" class="face" :token />
    </li>
  </ul>
</template>

<style scoped>
.crowd {
  display: flex;
  flex: none;
  justify-content: center;
  height: 5rem;
  padding: 0 1rem;
  font: 600 1rem / 1.25 var(--font-display);
  list-style: none;
}

li {
  position: relative;
  display: flex;
  flex: 0 1 5.6rem;
  align-items: end;
  justify-content: center;
  min-width: 0;
}

li::before {
  position: absolute;
  bottom: -1.5rem;
  width: 9rem;
  height: 9rem;
  background: radial-gradient(closest-side, var(--colour), #0000);
  opacity: 0.18;
  content: '';
  transition: opacity 0.3s;
}

.waving::before {
  opacity: 0.75;
}

.stick {
  position: relative;
  margin-bottom: -0.3rem;
  font-size: 3.8rem;
  transform: rotate(8deg);
  transform-origin: 50% 100%;
  transition: transform 0.2s;
}

.face {
  position: absolute;
  right: 50%;
  bottom: -0.1rem;
  font-size: 1.9rem;
}

.waving .stick {
  transform: scale(1.4);
}

@media (prefers-reduced-motion: no-preference) {
  .waving .stick {
    animation: sway 0.35s ease-in-out infinite alternate;
  }
}

.guess,
.name:not(.visually-hidden) {
  position: absolute;
  top: 0.15rem;
  padding: 0 0.45em;
  border-radius: 1em;
  background: var(--night);
  color: var(--colour);
  font-weight: 600;
  white-space: nowrap;
  animation: pop 0.3s var(--spring);
}

.guess {
  z-index: 1;
  box-shadow: inset 0 0 0 0.08em;
}

.name:not(.visually-hidden) {
  top: auto;
  bottom: 0.1rem;
  z-index: 2;
}

.won {
  background: var(--good);
  box-shadow: none;
  color: var(--ink);
}

@keyframes sway {
  from {
    transform: scale(1.4) rotate(-22deg);
  }

  to {
    transform: scale(1.4) rotate(22deg);
  }
}

@keyframes pop {
  from {
    transform: scale(0);
  }
}
</style>
