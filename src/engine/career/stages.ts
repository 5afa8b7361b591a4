import type { Board } from '../board/board'
import { shippedBoards } from '../board/shipped-boards'
import { type Edition, SHIPPED_NAMES } from '../board/shipped-names'
import type { BotLevel } from '../bots/levels'
import { type HouseRules, houseRulesSchema } from '../house-rules'
import type { Goals } from './goals'

export interface Stage {
  /** Saves and results keep it, so a game stays its stage when the rest of the row changes. */
  id: string
  /** The one rule that is new here. */
  teaches: 'buy' | 'build' | keyof HouseRules
  board: Edition
  rules: HouseRules
  /** By name, in the order of their seats. */
  rivals: Record<string, BotLevel>
  /** A star each. The win opens the next stage. */
  goals: Goals & { win: 1 }
  /** As `npm run bots:report -- career` works it out. */
  minutes: number
}

const rounds = (roundLimit: number, ...added: (keyof HouseRules)[]): HouseRules =>
  houseRulesSchema.parse({ firstLap: false, roundLimit, ...Object.fromEntries(added.map((rule) => [rule, true])) })

const DEALS = ['bias', 'sets', 'auctions', 'trading'] as const
const ON_STAGE = [...DEALS, 'comeback', 'shows', 'backstage'] as const

// prettier-ignore
export const STAGES: readonly Stage[] = [
  { id: 'trainee', teaches: 'buy', board: 'newcomers', rules: rounds(20), minutes: 6,
    rivals: { Bubbli: 'easy' }, goals: { win: 1, groups: 5, rent: 300 } },
  { id: 'practice-room', teaches: 'build', board: 'newcomers', rules: rounds(18), minutes: 6,
    rivals: { Mochimo: 'easy', Pompomi: 'easy' }, goals: { win: 1, levels: 15, topLevel: 5 } },
  { id: 'debut', teaches: 'bias', board: 'newcomers', rules: rounds(20, 'bias'), minutes: 7,
    rivals: { Tofuu: 'easy', Bubbli: 'easy' }, goals: { win: 1, biasRent: 400, worth: 3500 } },
  { id: 'fan-club', teaches: 'sets', board: 'girlGroups', rules: rounds(18, 'bias', 'sets'), minutes: 5,
    rivals: { Pompomi: 'easy' }, goals: { win: 1, set: 1, bigRent: 300 } },
  { id: 'fansign', teaches: 'auctions', board: 'boyGroups', rules: rounds(12, 'bias', 'sets', 'auctions'), minutes: 6,
    rivals: { Mochimo: 'easy', Tofuu: 'easy' }, goals: { win: 1, auctions: 3, groups: 5 } },
  { id: 'collab', teaches: 'trading', board: 'girlGroups', rules: rounds(20, ...DEALS), minutes: 9,
    rivals: { Melodo: 'normal', Bubbli: 'easy' }, goals: { win: 1, trade: 1, winWithSet: 1 } },
  { id: 'comeback', teaches: 'comeback', board: 'boyGroups', rules: rounds(20, ...DEALS, 'comeback'), minutes: 9,
    rivals: { Tempi: 'normal', Mochimo: 'easy' }, goals: { win: 1, comeback: 200, worth: 3500 } },
  { id: 'music-show', teaches: 'shows', board: 'standard', rules: rounds(12, ...DEALS, 'comeback', 'shows'), minutes: 10,
    rivals: { Glimmo: 'normal', Pompomi: 'easy' }, goals: { win: 1, shows: 2, winBy: 500 } },
  { id: 'backstage', teaches: 'backstage', board: 'girlGroups', rules: rounds(12, ...ON_STAGE), minutes: 14,
    rivals: { Lumivo: 'normal', Melodo: 'normal' }, goals: { win: 1, cards: 4, groups: 7 } },
  { id: 'survival', teaches: 'knockout', board: 'boyGroups', rules: rounds(25, ...DEALS, 'knockout'), minutes: 7,
    rivals: { Vexara: 'hard', Tempi: 'normal' }, goals: { win: 1, outlast: 1, rent: 600 } },
  { id: 'world-tour', teaches: 'debts', board: 'standard', rules: rounds(25, ...DEALS, 'debts'), minutes: 10,
    rivals: { Zenyx: 'hard', Glimmo: 'normal' }, goals: { win: 1, worth: 3500, winWithSet: 1 } },
  { id: 'daesang', teaches: 'buildLimit', board: 'standard', rules: { ...rounds(12, ...ON_STAGE), buildLimit: 2 }, minutes: 11,
    rivals: { Onyxa: 'hard' }, goals: { win: 1, shows: 2, winBy: 300 } },
]

export function stageCalled(id: string | undefined): Stage | undefined {
  return STAGES.find((stage) => stage.id === id)
}

/** `own` are the owner's boards, which may have taken its id. */
export function boardOf(stage: Stage, own: readonly Board[] = []): Board {
  return shippedBoards(own).find(({ name }) => name === SHIPPED_NAMES[stage.board]) as Board
}
