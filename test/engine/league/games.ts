import { Roster } from '../../../src/engine/league/roster'
import { atOnce } from '../../../src/main/host/storage/slices'

export const HOUR = 3_600_000

const CARD = { name: 'BTS', colour: 'purple', level: 0, bias: false, owned: true, rent: 0, visits: 0 }

/** A seat is a name, with * in front if it won and a bot's level behind, such as '*Mina:hard'; or that and more fields. */
export function game(seats, more = {}) {
  const players = seats.map((seat) => {
    const [written, { card, ...fields } = {}] = [seat].flat()
    const [, won, name, bot = null] = /^(\*?)([^:]+)(?::(\w+))?$/.exec(written)
    const result = { player: null, name, token: 'star', bot, won: won === '*', worth: 0, biggestRent: 0, levels: 0 }
    return { ...result, stars: [], extraCards: [], ...fields, card: { ...CARD, ...card } }
  })
  const board = { id: 'k-popoly', name: 'K-POPOLY', groups: [] }
  return { room: 'room', witnessed: true, bestGuessers: [], rounds: 30, stage: null, board, players, ...more }
}

export const rename = (name, to, follow = true) => ({ name, to, follow })
export const remove = (name) => ({ name, to: null, follow: false })

/** Games and amendments in the order in which they happened, handed over in the opposite. */
export function rosterAfter(...happenings) {
  const timed = happenings
    .map((happening, at) => ({ id: `id${at}`, at, order: happening.at ?? at, ...happening }))
    .reverse()
  const games = timed.filter(({ players }) => players)
  const amendments = timed.filter(({ players }) => !players)
  return atOnce(Roster.of(games, amendments))
}
