import * as z from 'zod'
import { type Board, tileNumberSchema } from './board/board'
import { CORNERS, TILE_COUNT } from './board/layout'
import { standardBoard } from './board/standard-board'
import { commandSchema } from './commands'
import { decide } from './decide'
import type { Chance } from './dice/chance'
import { createGame, type Game } from './game'
import { houseRulesSchema } from './house-rules'
import { listOf, recordOf } from './list-schema'
import { diceSchema, freshTurn, holdingSchema, MAX_PLAYERS, MIN_PLAYERS, popsSchema, seatSchema } from './state'
import { waitingOn } from './question'

const playerSetupSchema = z
  .strictObject({ position: tileNumberSchema, pops: popsSchema, lapped: z.boolean(), jailed: z.boolean() })
  .partial()

const holdingSetupSchema = holdingSchema
  .extend({ level: holdingSchema.shape.level.default(0), mortgaged: z.boolean().optional() })
  .transform(({ mortgaged, ...holding }) => ({ ...holding, ...(mortgaged && { mortgaged }) }))

const setupSchema = z.strictObject({
  players: listOf(playerSetupSchema, { max: MAX_PLAYERS }).default([]),
  groups: recordOf(z.string(), holdingSetupSchema, { max: TILE_COUNT }).default({}),
  pot: popsSchema.default(0),
  turn: seatSchema.default(0),
})

const seat = z.int()
const cardId = z.string().optional()
const [plain, resign, onTile, bid, propose, accept, decline] = commandSchema.options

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
])

export const scenarioSchema = z.object({
  name: z.string(),
  players: z.int().min(MIN_PLAYERS).max(MAX_PLAYERS),
  rules: houseRulesSchema.prefault({}),
  setup: setupSchema.prefault({}),
  steps: listOf(stepSchema),
})

export type Scenario = z.infer<typeof scenarioSchema>
type Step = Scenario['steps'][number]

/** A scenario that is well formed but cannot be played, such as one that draws a card the board lacks. */
export class ScenarioError extends Error {}

export function runScenario(scenario: Scenario, board: Board = standardBoard()) {
  let game = setUpGame(scenario, board)
  const refused: number[] = []
  scenario.steps.forEach((step, index) => {
    const command = commandSchema.parse({ ...step, type: step.do })
    const decision = decide(game, step.seat, command, step.do === 'roll' ? fixedChance(step, index) : undefined)
    if (decision.ok) game = decision.game
    else refused.push(index)
  })
  const { turn, players, groups, pot, outcome, auction, debt, trades } = game.state
  return {
    name: scenario.name,
    refused,
    turn: turn?.seat ?? null,
    players: players.map(({ position, pops, lapped, jailed, bankrupt }) => ({
      position,
      pops,
      lapped,
      jailed,
      bankrupt,
    })),
    groups,
    pot,
    winners: outcome?.winners ?? [],
    ...(auction && {
      auction: { tile: auction.tile, bid: auction.bid, bidder: auction.bidder, waiting: waitingOn(game) },
    }),
    ...(debt && { debt: { to: debt.to, due: debt.due } }),
    ...(trades && { trades: trades.map(({ id }) => id) }),
  }
}

export function setUpGame({ players, rules, setup }: Omit<Scenario, 'name' | 'steps'>, board: Board): Game {
  if (setup.players.length > players) throw new ScenarioError(`the setup lists more than ${players} players`)
  if (setup.turn >= players) throw new ScenarioError(`the turn is with seat ${setup.turn}, where nobody sits`)
  for (const [tile, { owner, level, mortgaged }] of Object.entries(setup.groups)) {
    const isGroup = String(Number(tile)) === tile && board.tiles[Number(tile)]?.kind === 'group'
    if (!isGroup) throw new ScenarioError(`tile ${tile} is no group`)
    if (owner >= players) throw new ScenarioError(`tile ${tile} is owned by seat ${owner}, where nobody sits`)
    if (mortgaged && level > 0) throw new ScenarioError(`tile ${tile} is mortgaged, so it cannot have levels`)
  }
  const game = createGame({ board, rules, players, diceKey: '' })
  game.state.players.forEach((player, seat) => {
    const given = setup.players[seat]
    Object.assign(player, given?.jailed && { position: CORNERS.jail }, given)
  })
  return { ...game, state: { ...game.state, groups: setup.groups, pot: setup.pot, turn: freshTurn(setup.turn) } }
}

function fixedChance(step: Extract<Step, { do: 'roll' }>, index: number): Chance {
  return {
    dice: step.dice,
    draw(deck, cards) {
      const card = cards.find(({ id }) => id === step[deck])
      if (card) return card
      const cause = step[deck] === undefined ? `names no "${deck}" card` : `that deck has no card "${step[deck]}"`
      throw new ScenarioError(`step ${index} reaches a ${deck} tile, but ${cause}`)
    },
  }
}
