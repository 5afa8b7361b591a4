// A game on its way to another computer: a packed save that knows nothing of any room or device.
import { initialState, type Game } from '../../../engine/game'
import { replayMove, termsFault } from '../../../engine/dice/proof'
import { streamKey } from '../../../engine/dice/stream'
import { RECORD_FORMAT } from '../../../engine/record/record'
import { sameData } from '../../../engine/record/same-data'
import { LIMITS } from '../../../protocol/limits'
import { cleanName, nameFits } from '../../../protocol/player-name'
import type { Refusal } from '../../../protocol/refusals'
import { OWNER_DEVICE } from '../seats/seating'
import { newId, newPin } from '../secrets'
import type { Header, RoomEntry, SavedGame, SavedMove } from './journal-format'
import { isFromNewerApp, type Problem, reading, versionOf } from './journal-reader'
import type { Steps } from './slices'

/** No key leads to such a device, so the seat is empty until the owner hands it to someone. */
const vacant = (seat: number): string => `vacant ${seat}`

export function withRoom(saved: SavedGame, room: RoomEntry): SavedGame {
  return { ...saved, header: { ...saved.header, room }, room, moves: [...saved.moves] }
}

/** Fields are picked one by one, so nothing else about the room can slip into the file. */
export function forExport(saved: SavedGame): SavedGame {
  const { access, pace, turnSeconds, paused, calmShows } = saved.room
  const exported = saved.state.outcome ? saved.room.exported : true
  const { id, players } = saved.header.game
  const seats = players.map(({ id, name, token, bot }, seat) => ({
    id,
    name,
    token,
    bot,
    device: bot ? null : vacant(seat),
  }))
  return withRoom(saved, { id, access, pin: '', pace, turnSeconds, paused, calmShows, exported, players: seats })
}

/** In a room of its own. A solo game is the owner's to play, and a finished one theirs to look at. */
export function asImported(saved: SavedGame): SavedGame {
  const { room } = forExport(saved)
  const access = saved.state.outcome ? 'solo' : room.access
  const holder = (device: string | null) => (device && access === 'solo' ? OWNER_DEVICE : device)
  const players = room.players.map((player) => ({ ...player, device: holder(player.device) }))
  return withRoom(saved, { ...room, id: newId(), access, pin: newPin(), players })
}

/** What the first bytes already tell. */
export function refusalAtSight(start: Buffer): Refusal | undefined {
  if (isFromNewerApp(start)) return 'saveTooNew'
  if (versionOf(start) !== null) return undefined
  return start.toString('utf8', 0, 256).includes(`"${RECORD_FORMAT}"`) ? 'saveIsRecord' : 'notASave'
}

/** Anyone can write a file with the right checksums, so the game is played through before it is believed. */
export function* readingImport(bytes: Buffer): Steps<SavedGame | Refusal> {
  let played: Game | undefined
  function check({ events }: SavedMove, { header, moves }: SavedGame): Problem | undefined {
    if (moves.length === LIMITS.importMoves) return 'tooLarge'
    const after = replayMove(played ?? startOf(header), events, moves.length)
    if ('kind' in after) return 'damaged'
    played = after
  }
  const saved = yield* reading(bytes, { history: true, check })
  if (saved === 'tooNew') return 'saveTooNew'
  if (saved === 'tooLarge') return 'saveTooLarge'
  if (saved === 'damaged') return 'saveDamaged'
  const { game, seed } = saved.header
  const start = startOf(saved.header)
  const statesFollow = sameData([start.state, (played ?? start).state], [saved.header.state, saved.state])
  if (!statesFollow || termsFault(game.dice, seed)) return 'saveDamaged'
  const players = game.players.map((player) => ({ ...player, name: cleanName(player.name) }))
  const areDistinct = new Set(players.map(({ id }) => id)).size === players.length
  const names = players.flatMap(({ name, tookOver }) => [name, tookOver?.name ?? name])
  if (!areDistinct || names.some((name) => !name || !nameFits(name))) return 'saveDamaged'
  return { ...saved, header: { ...saved.header, game: { ...game, players } } }
}

/** Whether `whole` is the same game as `part`, played at least as far and with the same takeovers. */
export function* containing(whole: SavedGame, part: SavedGame): Steps<boolean> {
  const takeoversIn = ({ players }: Header['game']) => players.map(({ id, tookOver }) => (tookOver ? id : null))
  const termsOf = ({ header: { seed, game } }: SavedGame) => ({ seed, ...game, players: takeoversIn(game) })
  if (whole.moves.length < part.moves.length || !sameData(termsOf(whole), termsOf(part))) return false
  for (const [index, { events }] of part.moves.entries()) {
    if (!sameData(events, whole.moves[index]?.events)) return false
    yield
  }
  return true
}

function startOf({ game: { board, rules, players, dice }, seed }: Header): Game {
  return { board, rules, state: initialState(players.length, rules), diceKey: streamKey(seed, dice.contributions) }
}
