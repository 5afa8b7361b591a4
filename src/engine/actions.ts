import type { Command, RuleRefusal } from './commands'
import type { HouseRules } from './house-rules'
import { type Question, questionOf } from './question'
import { bidRefusal, leastBid, passRefusal } from './rules/auctions'
import { playRefusal, playsOf } from './rules/backstage'
import { pickRefusal } from './rules/bias'
import { buildRefusal } from './rules/build'
import { buyRefusal } from './rules/buy'
import { mortgageRefusal, redeemRefusal, sellRefusal } from './rules/debts'
import { acceptRefusal, declineRefusal, tradeRefusal, termsOf } from './rules/trading'
import { holdingsOf, playerAt, type PublicView, type Seat, type Turn } from './state'

interface Needs {
  /** The house rule that brings the command. */
  rule?: keyof HouseRules
  outOfTurn?: true
  /** Not even a question that interrupts holds it up. */
  anyTime?: true
}

/** Unless it says otherwise here, a command is for the seat on turn, and waits for a question that interrupts. */
const NEEDS: Record<Command['type'], Needs> = {
  roll: {},
  buy: {},
  skip: {},
  build: {},
  endTurn: {},
  resign: { outOfTurn: true, anyTime: true },
  pick: { rule: 'bias' },
  bid: { rule: 'auctions', outOfTurn: true },
  pass: { rule: 'auctions', outOfTurn: true },
  propose: { rule: 'trading', outOfTurn: true },
  accept: { rule: 'trading', outOfTurn: true },
  decline: { rule: 'trading', outOfTurn: true, anyTime: true },
  sell: { rule: 'debts' },
  mortgage: { rule: 'debts' },
  redeem: { rule: 'debts' },
  play: { rule: 'backstage' },
}

function isInGame(rules: HouseRules, type: Command['type']): boolean {
  const { rule } = NEEDS[type]
  return !rule || Boolean(rules[rule])
}

/** Why the rules forbid this command now, or null if they allow it. */
export function refusalFor(view: PublicView, seat: Seat, command: Command): RuleRefusal | null {
  const question = questionOf(view)
  return question ? refusalDuring(question, view, seat, command) : 'gameOver'
}

function refusalDuring(question: Question, view: PublicView, seat: Seat, command: Command): RuleRefusal | null {
  const { turn, players } = view.state
  const { outOfTurn, anyTime } = NEEDS[command.type]
  const { interrupts } = question
  if (players[seat]?.bankrupt !== false) return 'notPlaying'
  if (!isInGame(view.rules, command.type)) return 'ruleOff'
  if (turn?.seat !== seat && !outOfTurn) return 'notYourTurn'
  if (interrupts && !anyTime && !interrupts.answers.includes(command.type)) return interrupts.refusal
  return refusalByItsRule(question, view, seat, command)
}

function refusalByItsRule(question: Question, view: PublicView, seat: Seat, command: Command): RuleRefusal | null {
  // A show between rounds has no turn, but it lets through only what needs none.
  const turn = view.state.turn as Turn
  switch (command.type) {
    case 'roll':
      if (question.kind === 'offer') return 'offerOpen'
      return turn.rollDue ? null : 'noRollLeft'
    case 'buy':
      return buyRefusal(view, turn)
    case 'skip':
      return question.kind === 'offer' ? null : 'noOffer'
    case 'build':
      return buildRefusal(view, turn, command.tile)
    case 'endTurn':
      if (question.kind === 'offer') return 'offerOpen'
      return turn.rollDue ? 'rollFirst' : null
    case 'resign':
      return null
    case 'pick':
      return pickRefusal(view, turn, command.tile)
    case 'bid':
      return bidRefusal(view, seat, command.pops)
    case 'pass':
      return passRefusal(view, seat)
    case 'propose':
      return tradeRefusal(view, termsOf(seat, command), seat)
    case 'accept':
      return acceptRefusal(view, seat, command.trade)
    case 'decline':
      return declineRefusal(view, seat, command.trade)
    case 'sell':
      return sellRefusal(view, seat, command.tile)
    case 'mortgage':
      return mortgageRefusal(view, seat, command.tile)
    case 'redeem':
      return redeemRefusal(view, seat, command.tile)
    case 'play':
      return playRefusal(view, turn, command)
  }
}

const TURN_COMMANDS: Command[] = [{ type: 'roll' }, { type: 'buy' }, { type: 'skip' }, { type: 'endTurn' }]
const GROUP_COMMANDS = ['build', 'sell', 'mortgage', 'redeem'] as const

/** Every command that this seat may give now. Of the bids it lists the least, and of the proposals none. */
export function actionsFor(view: PublicView, seat: Seat): Command[] {
  const question = questionOf(view)
  if (!question) return []
  const { turn, trades = [] } = view.state
  const candidates: Command[] = []
  if (turn?.seat === seat) {
    candidates.push(...TURN_COMMANDS)
    const holdings = holdingsOf(view.state, seat)
    const groupCommands = GROUP_COMMANDS.filter((type) => isInGame(view.rules, type))
    for (const type of groupCommands) for (const { tile } of holdings) candidates.push({ type, tile })
    if (question.kind === 'bias') for (const tile of question.tiles) candidates.push({ type: 'pick', tile })
    if (!turn.hasRolled)
      for (const card of playerAt(view.state, seat).hand ?? []) candidates.push(...playsOf(view, card))
  }
  if (question.kind === 'auction')
    candidates.push({ type: 'bid', pops: leastBid(view.board, question) }, { type: 'pass' })
  for (const { id } of trades) candidates.push({ type: 'accept', trade: id }, { type: 'decline', trade: id })
  candidates.push({ type: 'resign' })
  return candidates.filter((command) => refusalDuring(question, view, seat, command) === null)
}
