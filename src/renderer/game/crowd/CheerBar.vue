<script setup lang="ts">
import { computed, ref } from 'vue'
import IconTrophy from '~icons/ph/trophy-fill'
import { type Guess, GUESS_POINTS, GUESSES } from '../../../protocol/crowd'
import { n, t } from '../../kit/i18n/i18n'
import { useRoom } from '../session/room-store'
import { useLetterKeys } from '../controls/shortcuts'
import { useTable } from '../shown/table'
import { GUESS_KEYS, WAVE_KEY } from './cheer-keys'
import { useCrowd } from './crowd-store'
import GlowStick from './GlowStick.vue'
import { GUESS_SUMS } from './guess-sums'
import GuessScores from './GuessScores.vue'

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
  <div class="cheer display" data-testid="cheer">
    <button
      type="button"
      class="wave bare centred"
      :aria-label="t('crowd.wave')"
      :title="t('crowd.wave')"
      data-testid="wave"
      @click="wave"
    >
      <GlowStick :key="waves" :class="{ swung: waves > 0 }" :token="crowd.me?.token ?? 'lightstick'" />
    </button>
    <div class="guesses" :class="{ won: result?.points }" role="group" :aria-label="t('crowd.guess')">
      <p class="fine-print" :aria-live="result ? 'polite' : 'off'" data-testid="guess-caption">{{ caption }}</p>
      <button
        v-for="choice in GUESSES"
        :key="choice"
        type="button"
        class="bare grow"
        :aria-pressed="lit === choice"
        :disabled="!room.connected"
        :data-testid="`guess-${choice}`"
        @click="guess(choice)"
      >
        <span class="text-xl" :class="{ paper: lit === choice }">{{ GUESS_SUMS[choice] }}</span>
      </button>
    </div>
    <button
      type="button"
      class="score bare centred gap-2xs text-gold"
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
/* On a phone that is zoomed to 200 %, the score takes a line of its own. */
.cheer {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-xs);
  user-select: none;
}

.cheer > :not(dialog) {
  flex: 1 1 var(--target);
  height: max(48px, 3.5em);
  border-radius: var(--radius);
  background: var(--panel);
  box-shadow: inset 0 0 0 1px var(--line-strong);
}

.wave svg {
  font-size: var(--text-4xl);
  transform: rotate(14deg);
  transform-origin: 50% 85%;
}

.swung {
  animation: swing 0.5s;
}

.grown {
  animation: pop-in 0.5s var(--spring);
}

.cheer > .guesses {
  position: relative;
  display: flex;
  flex: 12 1 calc(3 * var(--target));
}

p {
  position: absolute;
  inset: var(--space-2xs) 0 auto;
  font-weight: 500;
  text-align: center;
  white-space: nowrap;
  pointer-events: none;
}

.cheer > .won {
  box-shadow: inset 0 0 0 2px var(--good);
}

.won p {
  color: var(--good);
}

.guesses button {
  display: grid;
  align-items: end;
  padding: 0 2px 4px;
  border-radius: inherit;
}

.guesses span:not(.paper) {
  border-radius: var(--radius);
  background: var(--face-secondary);
}

.guesses span {
  padding-block: 2px;
}

@keyframes swing {
  35% {
    transform: rotate(-28deg) scale(1.15);
  }

  70% {
    transform: rotate(30deg) scale(1.15);
  }
}
</style>
