import { defineStore } from 'pinia'
import { computed } from 'vue'
import { type Board, type Group, groupAt } from '../../../engine/board/board'
import { firstBrokenMove } from '../../../engine/record/played-game'
import { writeRecord } from '../../../engine/record/record'
import { standingsOf } from '../../../engine/record/standings'
import { timelineOf } from '../../../engine/record/timeline'
import { holdingsOf, playerAt, type Seat, type State } from '../../../engine/state'
import type { Identity } from '../../../protocol/room-view'
import { n, t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import { saveFile } from '../../kit/ui/save-file'
import { useMatch } from '../session/match-store'
import type { Placed } from './podium'
import { recordFileName } from './record-file-name'
import type { ShownGame } from './shown-game'
import { shownReplay } from './shown-replay'

/** A player's bias, or else their best built group. Their photocard may still be a secret. */
function prideOf(board: Board, state: State, seat: Seat): Group | undefined {
  const best = holdingsOf(state, seat)
    .sort((one, other) => one.level - other.level)
    .at(-1)
  const tile = playerAt(state, seat).bias ?? best?.tile
  return tile === undefined ? undefined : groupAt(board, tile)
}

/** The game that has just ended in this room, and what can be done with it. */
export const useFinishedGame = defineStore('finishedGame', () => {
  const match = useMatch()

  /** Null while moves are missing, and if the host sent moves that cannot be applied. */
  const game = computed((): ShownGame | null => {
    const played = match.info && match.historyComplete && { ...match.info, moves: match.history }
    return played && firstBrokenMove(played) === null ? played : null
  })
  const timeline = computed(() => game.value && timelineOf(game.value))

  const standings = computed((): Placed[] => {
    const { info, latest } = match
    if (!info || !latest) return []
    const exits = timeline.value?.exits
    return standingsOf({ board: info.board, state: latest.state }, exits).map(({ seat, place, bankrupt, worth }) => {
      const exit = exits?.[seat]
      const out = exit ? t('finale.outInRound', { round: n(exit.round) }) : t('finale.out')
      const { advance: owed } = playerAt(latest.state, seat)
      const advance = owed ? t('finale.advance', { advance: n(-owed) }) : undefined
      const pride = prideOf(info.board, latest.state, seat)
      return { ...(info.players[seat] as Identity), place, result: bankrupt ? out : popsText(worth), advance, pride }
    })
  })
  const winners = computed(
    () => match.latest?.state.outcome?.winners.flatMap((seat) => match.info?.players[seat] ?? []) ?? [],
  )
  const rounds = computed(() => match.latest?.state.round ?? 0)

  /** Saves this very game, also once another has begun. */
  const saveRecord = computed(() => {
    const { info, latest, history: moves } = match
    const seed = latest?.seed
    if (!info || !seed || !match.historyComplete) return null
    const names = winners.value.map(({ name }) => name).join(' ')
    return () => saveFile(recordFileName(names, new Date()), writeRecord({ ...info, seed, moves }))
  })

  function watchReplay(): void {
    if (game.value) shownReplay.value = { game: game.value, gameId: match.info?.id ?? '', save: saveRecord.value }
  }

  return { game, timeline, standings, winners, rounds, saveRecord, watchReplay }
})
