import { actionsFor, refusalFor } from '../../src/engine/actions'
import { groupsOf } from '../../src/engine/board/groups'
import { PRESETS } from '../../src/engine/house-rules'
import { raisable } from '../../src/engine/rules/debts'
import { holdingsOf } from '../../src/engine/state'
import { waitingOn } from '../../src/engine/question'

/** The seats propose in turn, this many commands apart. More would pass the host's limit on proposals a minute. */
const COMMANDS_PER_PROPOSAL = 150
const MOST_GROUPS = 4
/** Higher rents would knock someone out long before the end. */
const TOP_LEVEL = 1
/** While someone could raise less than this, all sell their levels. */
const POOR_POPS = 450
/** Above this a player sells a level and builds it again, or pops would pile up and debts end. */
const SPARE_POPS = 300
/** Every offer is skipped, and so goes to auction. Only a debtor gets as far as `mortgage`. */
const PREFERENCE = ['bid', 'pass', 'pick', 'roll', 'skip', 'redeem', 'build', 'sell', 'endTurn', 'mortgage']

/** Six Mogul players who bid, trade and spend so freely that they run into debts, but who all stay in. */
export const MOGUL = {
  rules: { ...PRESETS.mogul, roundLimit: null },
  nextMove: (game, played) => tradeMove(game, played) ?? awaitedMove(game, played),
}

/** Every other proposal is accepted. */
function tradeMove(game, played) {
  const { trades: [open] = [], tradeCount = 0, players } = game.state
  if (open) return { seat: open.to, command: { type: open.id % 2 ? 'decline' : 'accept', trade: open.id } }
  if (played < (tradeCount + 1) * COMMANDS_PER_PROPOSAL) return undefined
  const seat = tradeCount % players.length
  const others = [...players.keys()].filter((other) => other !== seat)
  const to = others[Math.floor(tradeCount / players.length) % others.length]
  const [give, get] = [seat, to].map((side) => ({
    tiles: holdingsOf(game.state, side)
      .slice(0, 1)
      .map(({ tile }) => tile),
  }))
  const command = { type: 'propose', to, give, get }
  return refusalFor(game, seat, command) ? undefined : { seat, command }
}

function awaitedMove(game, played) {
  const waiting = waitingOn(game)
  const seat = waiting[played % waiting.length]
  // The dearest group first
  const actions = actionsFor(game, seat)
    .filter((action) => wants(game, seat, action))
    .reverse()
  const [command] = PREFERENCE.flatMap((type) => actions.filter((action) => action.type === type))
  return { seat, command }
}

function wants(game, seat, { type, tile, pops }) {
  const { auction, debt, groups, players } = game.state
  // Nobody takes the first group on the board, so that auctions go on to the end.
  if (type === 'bid' && auction.tile === groupsOf(game.board)[0].tile) return false
  if (type === 'bid')
    return pops <= game.board.tiles[auction.tile].price && holdingsOf(game.state, seat).length < MOST_GROUPS
  const someoneIsPoor = () => players.some((player, each) => player.pops + raisable(game, each) < POOR_POPS)
  if (type === 'build') return groups[tile].level < TOP_LEVEL && !someoneIsPoor()
  if (type === 'sell') return debt || someoneIsPoor() || players[seat].pops > SPARE_POPS
  return true
}
