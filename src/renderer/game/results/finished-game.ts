import { computed } from 'vue'
import { firstBrokenMove } from '../../../engine/record/played-game'
import { writeRecord } from '../../../engine/record/record'
import { timelineOf } from '../../../engine/record/timeline'
import { recordFileName } from './record-file-name'
import type { ShownGame } from './shown-game'
import { useMatch } from '../session/match-store'
import { saveFile } from '../../kit/ui/save-file'
import { shownReplay } from './shown-replay'

/** The game that has just ended in this room, and what can be done with it. */
export function useFinishedGame() {
  const match = useMatch()

  /** Null while moves are missing, and if the host sent moves that cannot be applied. */
  const game = computed((): ShownGame | null => {
    const played = match.info && match.historyComplete && { ...match.info, moves: match.history }
    return played && firstBrokenMove(played) === null ? played : null
  })

  /** Saves this very game, also once another has begun. */
  function recordSaver(): (() => void) | null {
    const { info, latest, history: moves } = match
    if (!info || !latest?.seed) return null
    const { seed, state } = latest
    const winners = info.players.filter((_, seat) => state.outcome?.winners.includes(seat)).map(({ name }) => name)
    return () => saveFile(recordFileName(winners.join(' '), new Date()), writeRecord({ ...info, seed, moves }))
  }

  function watchReplay(): void {
    if (game.value) shownReplay.value = { game: game.value, gameId: match.info?.id ?? '', save: recordSaver() }
  }

  return {
    game,
    timeline: computed(() => game.value && timelineOf(game.value)),
    canExport: computed(() => match.historyComplete && !!match.latest?.seed),
    watchReplay,
    exportRecord: () => recordSaver()?.(),
  }
}
