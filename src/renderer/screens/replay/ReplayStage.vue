<script setup lang="ts">
import { computed } from 'vue'
import { tileAt } from '../../../engine/board/board'
import type { Move } from '../../../engine/events'
import { byPlace, type ShowScores } from '../../../engine/rules/shows'
import type { Seat, State } from '../../../engine/state'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { tileLabel } from '../../game/board/tile-label'
import { marksOf } from '../../game/board/tile-marks'
import type { ShownGame } from '../../game/results/shown-game'
import { n, t } from '../../kit/i18n/i18n'
import { isolated, popsText } from '../../kit/i18n/wording'
import DieCube from '../../game/stage/DieCube.vue'
import { eventText } from '../../game/log/log-text'
import { openBusiness } from './open-business'

const { game, state, move, countered, selected } = defineProps<{
  game: ShownGame
  state: State
  /** The move that led to `state`. */
  move: Move
  /** The move is the no that goes with a counter-offer. */
  countered: boolean
  /** A tile to describe in place of the move. */
  selected: number | null
  /** Screen readers are not told of moves that fly by. */
  quiet: boolean
  compact: boolean
}>()

const first = computed(() => move[0])
const seats = computed(() => {
  if (state.outcome && first.value?.type !== 'diceRolled') return state.outcome.winners
  if (first.value?.type === 'showJudged') return bestIn(first.value.scores)
  if (state.show) return state.show.seats
  return first.value && 'seat' in first.value ? [first.value.seat] : [...game.players.keys()]
})

function bestIn(scores: ShowScores): Seat[] {
  return byPlace(scores).flatMap(({ seat, place }) => (place === 1 ? seat : []))
}

function describe(tile: number): string {
  const { owner = -1, level = 0, rent, standing, fan } = marksOf({ ...game, state }, tile)
  const here = game.players.filter((_, seat) => state.players[seat]?.position === tile && !state.players[seat].bankrupt)
  const visitors = here.map(({ name }) => isolated(name)).join(', ')
  const people = { owner: game.players[owner], fan: game.players[fan], visitors }
  return tileLabel({ tile: tileAt(game.board, tile), level, rent, standing, ...people })
}

const lines = computed(() => {
  if (selected !== null) return [describe(selected)]
  if (countered) return [t('replay.countered')]
  return move.length > 0 ? move.map((event) => eventText(event, game)) : [t('replay.opening')]
})
const business = computed(() => (selected === null ? openBusiness(state, game) : []))
</script>

<template>
  <div class="replay-stage stack gap-xs relative" :class="{ compact }">
    <StageBackdrop />
    <p class="facts cluster gap-xs display">
      <span class="pill" data-testid="replay-round">{{ t('replay.round', { round: n(state.round) }) }}</span>
      <span v-if="game.rules.pot" class="pill">{{ t('replay.pot', { pops: popsText(state.pot) }) }}</span>
    </p>
    <div class="cast inline gap-0" aria-hidden="true">
      <template v-for="(player, seat) in game.players" :key="seat">
        <TokenArt v-if="seats.includes(seat)" :token="player.token" />
      </template>
      <div v-if="first?.type === 'diceRolled'" class="dice inline gap-xs text-xs">
        <DieCube v-for="(value, index) in first.dice" :key="index" :value :spin="index ? 1 : -1" :tumble="null" />
      </div>
    </div>
    <div
      class="lines scrolls pill wraps text-centre"
      tabindex="0"
      role="log"
      :aria-live="quiet ? 'off' : 'polite'"
      :aria-label="t('replay.happens')"
      data-testid="replay-lines"
    >
      <p v-for="(line, index) in lines" :key="index">{{ line }}</p>
      <p v-for="line in business" :key="line" class="business pill lit" data-testid="replay-business">{{ line }}</p>
    </div>
  </div>
</template>

<style scoped>
.replay-stage {
  grid-template-rows: auto auto minmax(0, 1fr);
  padding: var(--space-m);
  overflow: hidden;
  border-radius: inherit;
  container-type: size;
  isolation: isolate;
}

/* On a small board the tokens stand along the edge of the stage. */
.compact {
  padding: 22px;
}

.facts,
.cast {
  justify-content: center;
}

.facts {
  font-size: clamp(12px, 6cqw, 1.1em);
}

.cast {
  padding-block: calc(14cqh - 2rem);
  font-size: min(22cqh, 24cqw);
}

.cast > svg {
  flex: 0 1 auto;
  min-width: 0;
}

.dice {
  margin-left: var(--space-xs);
}

.lines {
  place-self: start center;
  max-width: 30em;
  max-height: 100%;
  padding: var(--space-s) var(--space-m);
  font-size: clamp(12px, 4.2cqh, 1.3em);
  line-height: 1.3;
}

.business {
  margin-top: var(--space-xs);
}
</style>
