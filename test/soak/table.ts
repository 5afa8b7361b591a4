import { seededRandom } from '../../src/engine/bots/random'
import { TOKENS } from '../../src/protocol/room-view'
import { FailingSocket, HangingSocket } from '../support/transports'
import { Device } from './device'
import { Ledger } from './ledger'
import { Player } from './player'
import { until } from './until'

const CALM = { repeats: 0, disconnects: 0 }
/** By the order in which they come, the players who have to go over HTTP. */
const BROKEN_SOCKETS = { 3: HangingSocket, 5: FailingSocket }

/** Opens a room as its owner, who takes no seat. */
export async function openRoom(owner, rules) {
  await owner.demand({ type: 'createRoom', access: 'private' })
  await owner.demand({ type: 'configure', rules })
  return owner.room.invite.code
}

/** Seats players in a room. They play by themselves once it starts. */
export async function seatTable({ hosts, code, seats, seed, habits = CALM }) {
  const ledger = new Ledger()
  const players = TOKENS.slice(0, seats).map(
    (token, index) => new Player(hosts, ledger, seededRandom(seed + token), habits, BROKEN_SOCKETS[index]),
  )
  await Promise.all(
    players.map(async (player, index) => {
      await player.enter({ code })
      await player.demand({ type: 'sit', name: `Player ${index + 1}`, token: TOKENS[index] })
    }),
  )

  return {
    ledger,
    players,
    isOver: () => players.every((player) => player.inside && player.update?.state.outcome),
    /** What the host tells a newcomer. */
    async hostsAccount() {
      const visitor = new Device(hosts)
      await visitor.enter({ code })
      const { update } = visitor
      const history = []
      await until(async () => {
        await visitor.demand({ type: 'history', game: update.game, from: history.length })
        return history.push(...visitor.heard.history.moves) >= update.moves
      }, 'the history')
      visitor.close()
      return { info: visitor.heard.game.game, update, history }
    },
    lastUpdates: () => players.map(({ update }) => update),
    close: () => players.forEach((player) => player.close()),
  }
}
