<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconTrophy from '~icons/ph/trophy-fill'
import { type Guess, GUESS_POINTS, GUESSES } from '../../../protocol/crowd'
import { n } from '../../kit/i18n/numbers'
import { useRoom } from '../session/room-store'
import { useLetterKeys } from '../controls/shortcuts'
import { useTable } from '../shown/table'
import { GUESS_KEYS, WAVE_KEY } from './cheer-keys'
import { useCrowd } from './crowd-store'
import GlowStick from './GlowStick.vue'
import { GUESS_SUMS } from './guess-sums'
import GuessScores from './GuessScores.vue'

const { t } = useI18n()
const [room, crowd] = [useRoom(), useCrowd()]
const { state } = useTable()
const waves = ref(0)
const showsScores = ref(false)
/** The number of rolls that had been shown at the last tap. A tap puts that roll's result away. */
const tappedAfter = ref(-1)

const shownRolls = computed(() => state.value.rolls)
const mine = computed(() => crowd.guessersAfter(shownRolls.value).find(({ id }) => id === crowd.me?.id))
const result = computed(() => {
  const last = mine.value?.last
  return last?.roll === shownRolls.value - 1 && tappedAfter.value !== shownRolls.value ? last : null
})

/** A guess stays lit while its dice are still tumbling. */
const lit = computed(() => {
  const scored = crowd.guessers.find(({ id }) => id === crowd.me?.id)?.last
  return crowd.myGuess ?? (scored && scored.roll >= shownRolls.value ? scored.guess : null)
})

const caption = computed(() => {
  if (!room.connected) return t('table.wait.offline')
  if (room.view?.paused) return t('table.wait.paused')
  if (!result.value) return lit.value ? t('crowd.stake', { points: GUESS_POINTS[lit.value] }) : t('crowd.guess')
  const { sum, points } = result.value
  const streak = mine.value?.streak ?? 0
  return t(streak > 1 ? 'crowd.streak' : points > 0 ? 'crowd.right' : 'crowd.wrong', { sum, points, streak })
})

function guess(choice: Guess): void {
  tappedAfter.value = shownRolls.value
  crowd.guess(choice)
}

function wave(): void {
  waves.value++
  void crowd.wave()
}

useLetterKeys((key) => {
  const choice = GUESSES.find((each) => GUESS_KEYS[each] === key)
  if (choice) return () => guess(choice)
  return key === WAVE_KEY ? wave : undefined
})
</script>

<template>
  <div class="cheer" data-testid="cheer">
    <button
      type="button"
      class="wave"
      :aria-label="t('crowd.wave')"
      :title="t('crowd.wave')"
      data-testid="wave"
      @click="wave"
    >
      <GlowStick :key="waves" :class="{ swung: waves > 0 }" :token="crowd.me?.token ?? 'lightstick'" />
    </button>
    <div class="guesses" :class="{ won: result?.points }" role="group" :aria-label="t('crowd.guess')">
      <p :aria-live="result ? 'polite' : 'off'" data-testid="guess-caption">{{ caption }}</p>
      <button
        v-for="choice in GUESSES"
        :key="choice"
        type="button"
        :aria-pressed="lit === choice"
        :disabled="!room.connected"
        :data-testid="`guess-${choice}`"
        @click="guess(choice)"
      >
        <span>{{ GUESS_SUMS[choice] }}</span>
      </button>
    </div>
    <button
      type="button"
      class="score"
      :title="t('crowd.scores')"
      data-testid="guess-points"
      @click="showsScores = true"
    >
      <IconTrophy aria-hidden="true" />
      <span class="visually-hidden">{{ t('crowd.scores') }}</span>
      <b :key="mine?.points" :class="{ grown: result?.points }">{{ n(mine?.points ?? 0) }}</b>
    </button>
    <GuessScores v-if="showsScores" @close="showsScores = false" />
  </div>
</template>

<style scoped>
.cheer {
  display: flex;
  gap: 4px;
  height: max(48px, 3em);
  font-family: var(--font-display);
  line-height: 1;
  user-select: none;
}

button {
  min-width: 44px;
  padding: 0;
  border: 0;
  background: none;
  font: inherit;
  touch-action: manipulation;
}

.wave,
.score,
.guesses {
  border-radius: 1.1em;
  background: var(--panel);
  box-shadow: inset 0 0 0 1px var(--line-strong);
  color: var(--text);
}

.wave,
.score {
  display: grid;
  flex: 0 1 3.6em;
  place-content: center;
  justify-items: center;
  gap: 0.15em;
}

.wave svg {
  font-size: max(38px, 2.4em);
  transform: rotate(14deg);
  transform-origin: 50% 85%;
}

.swung {
  animation: swing 0.5s;
}

.score {
  color: var(--gold);
}

.grown {
  animation: grow 0.5s var(--spring);
}

.guesses {
  position: relative;
  display: flex;
  flex: 1 1 11em;
}

p {
  position: absolute;
  inset: 0.3em 0 auto;
  color: var(--text-soft);
  font-size: max(12px, 0.8em);
  font-weight: 500;
  text-align: center;
  white-space: nowrap;
  pointer-events: none;
}

.won {
  box-shadow: inset 0 0 0 2px var(--good);
}

.won p {
  color: var(--good);
}

.guesses button {
  display: grid;
  flex: 1;
  align-items: end;
  padding: 0 2px 4px;
  border-radius: inherit;
}

.guesses span {
  padding-block: 0.2em;
  border-radius: 0.7em;
  background: #5a2fc2;
  font-size: max(17px, 1.1em);
}

[aria-pressed='true'] span {
  outline: 1px solid transparent;
  background: var(--card);
  color: var(--ink);
}

/* A phone that is zoomed to 200 % has room for four targets. */
@media (max-width: 250px) {
  .score {
    display: none;
  }
}

@keyframes swing {
  35% {
    transform: rotate(-28deg) scale(1.15);
  }

  70% {
    transform: rotate(30deg) scale(1.15);
  }
}

@keyframes grow {
  from {
    transform: scale(2.2);
  }
}
</style>
