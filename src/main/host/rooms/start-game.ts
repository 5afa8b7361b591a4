import { decksDigest } from '../../../engine/dice/decks-digest'
import type { DiceTerms } from '../../../engine/dice/stream'
import { initialState } from '../../../engine/game'
import { MIN_PLAYERS } from '../../../engine/state'
import type { Refusal } from '../../../protocol/refusals'
import { type Header, SAVE_FORMAT, SAVE_VERSION } from '../storage/journal-format'
import { Ceremony } from './ceremony'
import { Match } from './match'
import type { Room } from './room'

/** Starts a first game or a rematch, once the dice are settled with the devices that are here. */
export function startGame(room: Room): Refusal | undefined {
  const { seating, presence, services } = room
  if (seating.players.filter(({ id }) => !room.departed.has(id)).length < MIN_PLAYERS) return 'tooFewPlayers'
  room.clearTable()
  const devices = new Set([...presence.devices].filter((device) => seating.heldBy(device).length > 0))
  const ceremony: Ceremony = new Ceremony(devices, decksDigest(room.settings.board), services.timing.ceremonyStepMs, {
    onListClosed: () => room.changed(),
    onSettled(dice) {
      const header = headerFor(room, ceremony, dice)
      const start = { header, state: header.state, prompt: 0, playedMs: 0, moves: [] }
      room.play(new Match(start, services.saves.create(header)))
    },
  })
  room.ceremony = ceremony
}

function headerFor(room: Room, { game, seed }: Ceremony, dice: DiceTerms): Header {
  const { board, rules } = room.settings
  const players = room.seating.players.map(({ id, name, token, bot }) => ({ id, name, token, bot }))
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: { id: game, board, rules, players, dice },
    seed,
    room: room.saved,
    state: initialState(players.length, rules),
  }
}
