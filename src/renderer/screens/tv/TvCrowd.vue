<script setup lang="ts">
import { computed, onScopeDispose, shallowReactive } from 'vue'
import type { Fan } from '../../../protocol/crowd'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenImage from '../../game/board/TokenImage.vue'
import { useCrowd } from '../../game/crowd/crowd-store'
import GlowStick from '../../game/crowd/GlowStick.vue'
import { GUESS_SUMS } from '../../game/crowd/guess-sums'
import { useWaving } from '../../game/crowd/waving'
import { useTable } from '../../game/shown/table'
import { t } from '../../kit/i18n/i18n'

const MOST_FANS = 12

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
  <ul class="crowd inline bare display justify-centre gap-0" :aria-label="t('tv.crowd.title')" data-testid="tv-crowd">
    <li
      v-for="{ id, name, token, seat, won, guess } in fans"
      :key="id"
      class="justify-centre"
      :class="{ waving: waving.has(id) }"
      :style="{ '--colour': TOKEN_COLOURS[token] }"
      :data-seat="seat"
    >
      <bdi class="name pill" :class="{ 'visually-hidden': seat !== null || !waving.has(id) }">{{ name }}</bdi>
      <b v-if="guess" class="guess pill"
        ><span class="visually-hidden">{{ t('tv.crowd.guesses') }} </span>{{ guess }}</b
      >
      <b v-else-if="won" :key="rolls" class="guess won pill lit"
        ><span class="visually-hidden">{{ t('tv.crowd.right') }} </span>+{{ won }}</b
      >
      <GlowStick class="stick text-5xl" :token />
      <TokenImage v-if="seat !== null" class="face text-2xl" :token />
    </li>
  </ul>
</template>

<style scoped>
.crowd {
  padding-inline: var(--space-xl);
}

li {
  position: relative;
  display: flex;
  flex: 0 1 5.6em;
  align-items: end;
  min-width: 0;
  height: 5em;
}

li::before {
  position: absolute;
  bottom: -1.5em;
  width: 9em;
  height: 9em;
  background: radial-gradient(closest-side, var(--colour), transparent);
  opacity: 0.18;
  content: '';
  transition: opacity 0.3s;
}

.waving::before {
  opacity: 0.75;
}

.stick {
  margin-bottom: -0.1em;
  transform: rotate(8deg);
  transform-origin: 50% 100%;
  transition: transform 0.2s;
}

.face {
  position: absolute;
  right: 50%;
}

.waving .stick {
  transform: scale(1.4) rotate(22deg);
}

@media (prefers-reduced-motion: no-preference) {
  .waving .stick {
    animation: sway 0.35s ease-in-out infinite alternate;
  }
}

.pill {
  position: absolute;
  z-index: 1;
  white-space: nowrap;
  animation: pop-in 0.3s var(--spring);
}

.pill:not(.won) {
  box-shadow: inset 0 0 0 0.08em;
  color: var(--colour);
}

.guess {
  top: 0;
}

.won {
  --light: var(--good);
}

@keyframes sway {
  from {
    transform: scale(1.4) rotate(-22deg);
  }
}
</style>
