<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { tileAt } from '../../../engine/board/board'
import type { Move } from '../../../engine/events'
import type { State } from '../../../engine/state'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { tileLabel } from '../../game/board/tile-label'
import { marksOf } from '../../game/board/tile-marks'
import type { ShownGame } from '../../game/results/shown-game'
import { n } from '../../kit/i18n/numbers'
import { isolated, popsText } from '../../kit/i18n/wording'
import DieCube from '../../game/stage/DieCube.vue'
import { eventText } from '../../game/log/log-text'
import { openBusiness } from './open-business'

const { game, state, move, selected } = defineProps<{
  game: ShownGame
  state: State
  /** The move that led to `state`. */
  move: Move
  /** A tile to describe in place of the move. */
  selected: number | null
  /** Screen readers are not told of moves that fly by. */
  quiet: boolean
  compact: boolean
}>()

const { t } = useI18n()
const first = computed(() => move[0])
const seats = computed(() => {
  if (state.outcome && first.value?.type !== 'diceRolled') return state.outcome.winners
  return first.value && 'seat' in first.value ? [first.value.seat] : [...game.players.keys()]
})

function describe(tile: number): string {
  const { owner = -1, level = 0, rent, standing, fan } = marksOf({ ...game, state }, tile)
  const here = game.players.filter((_, seat) => state.players[seat]?.position === tile && !state.players[seat].bankrupt)
  const visitors = here.map(({ name }) => isolated(name)).join(', ')
  const people = { owner: game.players[owner], fan: game.players[fan], visitors }
  return tileLabel({ tile: tileAt(game.board, tile), level, rent, standing, ...people })
}

const lines = computed(() => {
  if (selected !== null) return [describe(selected)]
  return move.length > 0 ? move.map((event) => eventText(event, game)) : [t('replay.opening')]
})
const business = computed(() => (selected === null ? openBusiness(state, game) : []))
</script>

<template>
  <div class="replay-stage" :class="{ compact }">
    <StageBackdrop />
    <p class="facts">
      <span data-testid="replay-round">{{ t('replay.round', { round: n(state.round) }) }}</span>
      <span v-if="game.rules.pot">{{ t('replay.pot', { pops: popsText(state.pot) }) }}</span>
    </p>
    <div class="cast" aria-hidden="true">
      <template v-for="(player, seat) in game.players" :key="seat">
        <TokenArt v-if="seats.includes(seat)" :token="player.token" />
      </template>
      <div v-if="first?.type === 'diceRolled'" class="dice">
        <DieCube v-for="(value, index) in first.dice" :key="index" :value :spin="index ? 1 : -1" :tumble="null" />
      </div>
    </div>
    <div
      class="lines"
      tabindex="0"
      role="log"
      :aria-live="quiet ? 'off' : 'polite'"
      :aria-label="t('replay.happens')"
      data-testid="replay-lines"
    >
      <p v-for="(line, index) in lines" :key="index">{{ line }}</p>
      <p v-for="line in business" :key="line" class="business" data-testid="replay-business">{{ line }}</p>
    </div>
  </div>
</template>

<style scoped>
.replay-stage {
  position: relative;
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.25em;
  padding: 0.6em;
  overflow: hidden;
  border-radius: inherit;
  container-type: size;
  isolation: isolate;
}

/* On a small board the tokens stand along the edge of the stage. */
.compact {
  padding: 22px 24px;
}

.compact .lines {
  padding-inline: 0.4em;
}

.facts {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 0.25em;
  font: 500 max(12px, min(1.1em, 6cqw))/1.2 var(--font-display);
}

.facts span {
  padding: 0.2em 0.6em;
  border-radius: 1em;
  background: #170a36d9;
}

.cast {
  display: flex;
  align-items: center;
  justify-content: center;
  padding-block: calc(14cqh - 2rem);
  font-size: min(24cqh, 24cqw);
}

.dice {
  display: flex;
  gap: 0.28em;
  margin-left: 0.3em;
  font-size: 0.68em;
}

.cast > svg {
  flex: 0 1 auto;
  min-width: 0;
  width: 1em;
  height: 1em;
}

.lines {
  align-self: start;
  justify-self: center;
  max-width: 30em;
  max-height: 100%;
  padding: 0.4em 0.8em;
  overflow-y: auto;
  border-radius: 0.8em;
  background: #170a36e6;
  font-size: clamp(12px, 4.2cqh, 1.3em);
  line-height: 1.3;
  overflow-wrap: anywhere;
  text-align: center;
}

.business {
  margin-top: 0.3em;
  padding: 0.15em 0.5em;
  border-radius: 0.5em;
  background: var(--gold);
  color: var(--ink);
}

@container (max-height: 18rem) {
  .cast {
    font-size: 19cqh;
  }
}
</style>
