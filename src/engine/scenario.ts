import * as z from 'zod'
import { backstageCardSchema, type BackstageCard, HAND_SIZE } from './backstage-cards'
import { type Board, tileNumberSchema } from './board/board'
import { CORNERS, TILE_COUNT } from './board/layout'
import { standardBoard } from './board/standard-board'
import { commandSchema } from './commands'
import { decide, type Decision, judge } from './decide'
import { type Dealer, dealFirstKind, type Drawer } from './dice/chance'
import { createGame, type Game } from './game'
import { houseRulesSchema } from './house-rules'
import { listOf, recordOf } from './list-schema'
import { diceSchema, freshTurn, holdingSchema, MAX_PLAYERS, MIN_PLAYERS, popsSchema, seatSchema } from './state'
import { waitingOn } from './question'

const playerSetupSchema = z
  .strictObject({
    position: tileNumberSchema,
    pops: popsSchema,
    lapped: z.boolean(),
    jailed: z.boolean(),
    hand: listOf(backstageCardSchema, { max: HAND_SIZE }),
    advance: popsSchema,
    bias: tileNumberSchema,
  })
  .partial()

const holdingSetupSchema = holdingSchema
  .extend({ level: holdingSchema.shape.level.default(0), mortgaged: z.boolean().optional() })
  .transform(({ mortgaged, ...holding }) => ({ ...holding, ...(mortgaged && { mortgaged }) }))

const setupSchema = z.strictObject({
  players: listOf(playerSetupSchema, { max: MAX_PLAYERS }).default([]),
  groups: recordOf(z.string(), holdingSetupSchema, { max: TILE_COUNT }).default({}),
  pot: popsSchema.default(0),
  turn: seatSchema.default(0),
  round: z.int().min(1).default(1),
})

const seat = z.int()
const cardId = z.string().optional()
const [plain, resign, onTile, bid, propose, accept, decline, play] = commandSchema.options

/** A step is the command itself with `do` for its type, and a roll also brings its luck. */
const asStep = <Type extends z.ZodType, Fields extends z.ZodRawShape>({ type, ...fields }: { type: Type } & Fields) =>
  z.object({ seat, do: type, ...fields })

const stepSchema = z.discriminatedUnion('do', [
  z.object({ seat, do: z.literal('roll'), dice: diceSchema, chance: cardId, luck: cardId }),
  z.object({ seat, do: plain.shape.type.exclude(['roll']) }),
  asStep(resign.shape),
  asStep(onTile.shape),
  asStep(bid.shape),
  asStep(propose.shape),
  asStep(accept.shape),
  asStep(decline.shape),
  asStep(play.shape).extend({ chance: cardId, luck: cardId }),
  z.object({ do: z.literal('judge'), scores: listOf(z.int()) }),
])

export const scenarioSchema = z.object({
  name: z.string(),
  players: z.int().min(MIN_PLAYERS).max(MAX_PLAYERS),
  rules: houseRulesSchema.prefault({}),
  setup: setupSchema.prefault({}),
  draws: listOf(backstageCardSchema).default([]),
  steps: listOf(stepSchema),
})

export type Scenario = z.infer<typeof scenarioSchema>
type Step = Scenario['steps'][number]

/** A scenario that is well formed but cannot be played, such as one that draws a card the board lacks. */
export class ScenarioError extends Error {}

export function runScenario(scenario: Scenario, board: Board = standardBoard()) {
  let game = setUpGame(scenario, board)
  const refused: number[] = []
  const deal = dealerFrom([...scenario.draws])
  scenario.steps.forEach((step, index) => {
    const decision = takeStep(game, step, index, deal)
    if (decision.ok) game = decision.game
    else refused.push(index)
  })
  const { turn, players, groups, pot, outcome, auction, debt, trades, show } = game.state
  return {
    name: scenario.name,
    refused,
    turn: turn?.seat ?? null,
    players: players.map(({ position, pops, lapped, jailed, bankrupt, hand, advance, guarded }) => ({
      position,
      pops,
      lapped,
      jailed,
      bankrupt,
      ...(hand?.length && { hand }),
      ...(advance && { advance }),
      ...(guarded && { guarded }),
    })),
    groups,
    pot,
    winners: outcome?.winners ?? [],
    ...(auction && {
      auction: { tile: auction.tile, bid: auction.bid, bidder: auction.bidder, waiting: waitingOn(game) },
    }),
    ...(debt && { debt: { to: debt.to, due: debt.due } }),
    ...(trades && { trades: trades.map(({ id }) => id) }),
    ...(show && { show: show.seats }),
  }
}

function takeStep(game: Game, step: Step, index: number, deal: Dealer): Decision {
  if (step.do === 'judge') {
    const seats = game.state.players.length
    if (step.scores.length < seats) throw new ScenarioError(`step ${index} needs a score for each of ${seats} seats`)
    return judge(game, step, { deal })
  }
  const moves = step.do === 'roll' || step.do === 'play'
  const luck = { deal, ...(moves && fixedDrawer(step, index)), ...(step.do === 'roll' && { dice: step.dice }) }
  return decide(game, step.seat, commandSchema.parse({ ...step, type: step.do }), luck)
}

/** A listed card that the player holds stays first in the list. */
function dealerFrom(draws: BackstageCard[]): Dealer {
  return (kinds, turn) => (draws[0] && kinds.includes(draws[0]) && draws.shift()) || dealFirstKind(kinds, turn)
}

export function setUpGame(
  { players, rules, setup }: Pick<Scenario, 'players' | 'rules' | 'setup'>,
  board: Board,
): Game {
  if (setup.players.length > players) throw new ScenarioError(`the setup lists more than ${players} players`)
  if (setup.turn >= players) throw new ScenarioError(`the turn is with seat ${setup.turn}, where nobody sits`)
  for (const [tile, { owner, level, mortgaged }] of Object.entries(setup.groups)) {
    const isGroup = String(Number(tile)) === tile && board.tiles[Number(tile)]?.kind === 'group'
    if (!isGroup) throw new ScenarioError(`tile ${tile} is no group`)
    if (owner >= players) throw new ScenarioError(`tile ${tile} is owned by seat ${owner}, where nobody sits`)
    if (mortgaged && level > 0) throw new ScenarioError(`tile ${tile} is mortgaged, so it cannot have levels`)
  }
  if (setup.round > (rules.roundLimit ?? Infinity)) throw new ScenarioError(`round ${setup.round} is past the limit`)
  setup.players.forEach(({ hand = [], bias }, seat) => {
    if (new Set(hand).size < hand.length) throw new ScenarioError(`seat ${seat} holds a card twice`)
    if (bias !== undefined && board.tiles[bias]?.kind !== 'group') throw new ScenarioError(`tile ${bias} is no group`)
  })
  const game = createGame({ board, rules, players, diceKey: '' })
  game.state.players.forEach((player, seat) => {
    const given = setup.players[seat]
    Object.assign(player, given?.jailed && { position: CORNERS.jail }, given)
  })
  const { groups, pot, round } = setup
  const lastRound = round === rules.roundLimit
  return { ...game, state: { ...game.state, groups, pot, round, lastRound, turn: freshTurn(setup.turn) } }
}

function fixedDrawer(step: Extract<Step, { do: 'roll' | 'play' }>, index: number): Drawer {
  return {
    draw(deck, cards) {
      const card = cards.find(({ id }) => id === step[deck])
      if (card) return card
      const cause = step[deck] === undefined ? `names no "${deck}" card` : `that deck has no card "${step[deck]}"`
      throw new ScenarioError(`step ${index} reaches a ${deck} tile, but ${cause}`)
    },
  }
}
