import type { Board } from '../board/board'
import { groupsOf } from '../board/groups'
import { standardBoard } from '../board/standard-board'
import type { BotLevel } from './levels'

export interface Rival {
  /** An invented stage name that reads the same in every language. A saved game knows its rivals by it. */
  name: string
  level: BotLevel
  /** A group of the standard board. */
  favourite: string
  /** `easy` builds a number of levels whatever they cost, so a taste in prices would change its strength. */
  habit: 'tall' | 'wide' | 'dear' | 'cheap' | 'ambush'
  look: number
  hair: string
  wears: 'bow' | 'ears' | 'star' | 'glasses' | 'headset' | 'tiara'
}

/** The first four of a level are its regulars, and the others fill a larger table. */
export const CAST: readonly Rival[] = [
  { name: 'Bubbli', level: 'easy', favourite: 'TWICE', habit: 'wide', look: 4, hair: '#ff8fcf', wears: 'bow' },
  { name: 'Mochimo', level: 'easy', favourite: 'TXT', habit: 'tall', look: 2, hair: '#c9f2a8', wears: 'ears' },
  { name: 'Pompomi', level: 'easy', favourite: 'SEVENTEEN', habit: 'ambush', look: 7, hair: '#ffb057', wears: 'star' },
  { name: 'Tofuu', level: 'easy', favourite: 'ILLIT', habit: 'wide', look: 0, hair: '#fff3d6', wears: 'glasses' },
  { name: 'Wiggli', level: 'easy', favourite: 'RIIZE', habit: 'ambush', look: 15, hair: '#ffe45e', wears: 'headset' },
  { name: 'Poppli', level: 'easy', favourite: 'NMIXX', habit: 'tall', look: 9, hair: '#9fe3ff', wears: 'tiara' },
  { name: 'Lumivo', level: 'normal', favourite: 'IVE', habit: 'cheap', look: 1, hair: '#ffd65c', wears: 'star' },
  { name: 'Melodo', level: 'normal', favourite: 'MAMAMOO', habit: 'tall', look: 10, hair: '#62c4ff', wears: 'headset' },
  { name: 'Tempi', level: 'normal', favourite: 'ATEEZ', habit: 'ambush', look: 19, hair: '#ff6b5e', wears: 'ears' },
  { name: 'Glimmo', level: 'normal', favourite: 'Red Velvet', habit: 'dear', look: 8, hair: '#d3b0ff', wears: 'bow' },
  { name: 'Neonu', level: 'normal', favourite: 'NewJeans', habit: 'wide', look: 5, hair: '#45e6c8', wears: 'glasses' },
  { name: 'Ritmi', level: 'normal', favourite: 'ITZY', habit: 'tall', look: 17, hair: '#b9794f', wears: 'headset' },
  { name: 'Vexara', level: 'hard', favourite: 'BLACKPINK', habit: 'dear', look: 13, hair: '#e0358b', wears: 'tiara' },
  { name: 'Zenyx', level: 'hard', favourite: 'EXO', habit: 'wide', look: 11, hair: '#d8dcf0', wears: 'glasses' },
  { name: 'Kryzo', level: 'hard', favourite: 'Stray Kids', habit: 'tall', look: 15, hair: '#4f6bff', wears: 'star' },
  { name: 'Onyxa', level: 'hard', favourite: 'aespa', habit: 'ambush', look: 18, hair: '#4a3580', wears: 'ears' },
  { name: 'Voltiq', level: 'hard', favourite: 'BTS', habit: 'dear', look: 6, hair: '#a5e35b', wears: 'headset' },
  { name: 'Xyvra', level: 'hard', favourite: 'ENHYPEN', habit: 'ambush', look: 14, hair: '#9a4fe0', wears: 'tiara' },
]

const REGULARS = 4
const STANDARD_NAMES = groupsOf(standardBoard()).map(({ group }) => group.name)

/** Nobody for a person, or for a bot that has been given another name. That one plays as its plain level. */
export function rivalOf(player: { name: string; bot: BotLevel | null } | undefined): Rival | undefined {
  return player?.bot ? CAST.find(({ name }) => name === player.name) : undefined
}

/** The names that a new bot of this level draws from. */
export function namesToDraw(level: BotLevel, isFree: (name: string) => boolean): string[] {
  const names = CAST.filter((rival) => rival.level === level).map(({ name }) => name)
  const regulars = names.slice(0, REGULARS).filter(isFree)
  return regulars.length > 0 ? regulars : names.filter(isFree)
}

/** On a board that lacks its favourite, it falls for the group that has taken its place. */
export function favouriteTile({ favourite }: Rival, board: Board): number {
  const groups = groupsOf(board)
  const named = groups.find(({ group }) => group.name.toLowerCase() === favourite.toLowerCase())
  return (named ?? groups[STANDARD_NAMES.indexOf(favourite)])?.tile as number
}
