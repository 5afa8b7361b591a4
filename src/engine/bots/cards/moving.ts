import { stateAfter } from '../../apply-event'
import { tileAt } from '../../board/board'
import { CORNERS, TILE_COUNT, tileAfter } from '../../board/layout'
import { comebackFor } from '../../rules/comeback'
import { mayOwn } from '../../rules/first-lap'
import { JAIL_FEE } from '../../rules/jail'
import { rentAt } from '../../rules/rent'
import { START_BONUS } from '../../rules/start'
import { playerAt } from '../../state'
import { forecast } from '../deals/forecast'
import { type Place, placeOf, type Step, stepsFrom } from '../roll-odds'
import { meansOf, rentCanRuin, roundsLeft, sumOf } from '../survey'
import { type Aim, paymentWorth } from './aim'

/** Doubles roll again, so a turn is this many rolls. */
const ROLLS_IN_A_TURN = 1.2

/** What the seat on turn gains by each number of steps, over what it can expect of a roll. */
export function stepsWorth(aim: Aim): (steps: number) => number {
  const { view, seat } = aim
  const { position } = playerAt(view.state, seat)
  const lap = START_BONUS + comebackFor(view, seat)
  const landings = new Map<Place, number>()
  const worthOf = ({ to, passesStart }: Pick<Step, 'to' | 'passesStart'>) => {
    const landing = landings.get(to) ?? landingWorth(aim, to)
    landings.set(to, landing)
    // The way towards Start counts only while there is time to get there.
    const way = roundsLeft(view) > 0 ? ((to < TILE_COUNT ? to : CORNERS.jail) - position) / TILE_COUNT : 0
    return landing + lap * (Number(passesStart) + way)
  }
  const roll = overRoll(aim, worthOf)
  return (steps) => {
    const tile = tileAfter(position, steps)
    const to = tile === CORNERS.goToJail ? TILE_COUNT : tile
    return worthOf({ to, passesStart: position + steps >= TILE_COUNT }) - roll
  }
}

/** What rent can be expected to cost the seat in this turn. */
export function rentAhead(aim: Aim): number {
  return -overRoll(aim, ({ to }) => rentWorthAt(aim, to))
}

function overRoll({ view, seat }: Aim, worthOf: (step: Step) => number): number {
  const steps = stepsFrom(view.board, view.rules.jail, placeOf(playerAt(view.state, seat)))
  return ROLLS_IN_A_TURN * sumOf(steps, (step) => step.odds * worthOf(step))
}

function landingWorth(aim: Aim, place: Place): number {
  const { view, seat } = aim
  if (place >= TILE_COUNT) return -JAIL_FEE / 2
  const tile = tileAt(view.board, place)
  const { pops } = playerAt(view.state, seat)
  if (tile.kind === 'parking') return view.state.pot
  if (tile.kind === 'chance' || tile.kind === 'luck') {
    const deck = view.board[tile.kind]
    const gains = sumOf(deck, ({ effect }) => (effect.kind === 'gain' ? effect.pops : 0))
    const losses = sumOf(deck, ({ effect }) => (effect.kind === 'pay' ? Math.min(pops, effect.pops) : 0))
    return (gains - losses) / deck.length
  }
  if (tile.kind !== 'group' || view.state.groups[place]) return rentWorthAt(aim, place)
  if (pops < tile.price || !mayOwn(view, seat)) return 0
  const state = stateAfter(view.state, [{ type: 'groupBought', seat, tile: place, pops: tile.price }])
  return Math.max(0, forecast({ ...view, state }, seat) - forecast(view, seat))
}

function rentWorthAt(aim: Aim, place: Place): number {
  const { view, seat } = aim
  const owner = view.state.groups[place]?.owner ?? seat
  if (owner === seat) return 0
  const rent = rentAt(view, place)
  if (!rentCanRuin(view)) return paymentWorth(aim, seat, owner, rent)
  const ruin = rent > meansOf(view, seat) ? forecast(view, seat) : 0
  return -rent * (1 + (aim.threats[owner] ?? 0)) - Math.max(0, ruin)
}
