import type { Board, Group } from './board'
import { groupsOf, withGroups } from './groups'
import { type Edition, SHIPPED_NAMES } from './shipped-names'
import { standardBoard } from './standard-board'

interface LineUp {
  id: string
  /** The colour sets in order from Start. None turns a corner. */
  sets: Record<Group['colour'], string[]>
}

const LINE_UPS: Record<Exclude<Edition, 'standard'>, LineUp> = {
  girlGroups: {
    id: 'k-popoly-girl-groups',
    sets: {
      purple: ['Kep1er', 'fromis_9', 'STAYC'],
      pink: ['Dreamcatcher', 'OH MY GIRL', 'Apink'],
      sky: ['KISS OF LIFE', 'NMIXX'],
      mint: ['ILLIT', 'BABYMONSTER', 'MAMAMOO'],
      orange: ['ITZY', '2NE1', 'i-dle'],
      lime: ['LE SSERAFIM', 'IVE', 'Red Velvet'],
      blue: ['NewJeans', 'aespa', 'Girls’ Generation'],
      red: ['TWICE', 'BLACKPINK'],
    },
  },
  boyGroups: {
    id: 'k-popoly-boy-groups',
    sets: {
      blue: ['P1Harmony', 'THE BOYZ', 'TREASURE'],
      lime: ['BTOB', 'BOYNEXTDOOR', 'RIIZE'],
      red: ['ZEROBASEONE', 'MONSTA X'],
      orange: ['DAY6', 'GOT7', 'SUPER JUNIOR'],
      purple: ['NCT 127', 'NCT DREAM', 'SHINee'],
      pink: ['ATEEZ', 'TXT', 'ENHYPEN'],
      mint: ['BIGBANG', 'EXO', 'SEVENTEEN'],
      sky: ['Stray Kids', 'BTS'],
    },
  },
  newcomers: {
    id: 'k-popoly-newcomers',
    sets: {
      orange: ['YOUNG POSSE', 'EVNNE', 'UNIS'],
      red: ['xikers', 'NEXZ', 'AHOF'],
      purple: ['KickFlip', 'izna'],
      blue: ['KiiiKiii', 'MEOVV', 'QWER'],
      sky: ['Hearts2Hearts', 'ALLDAY PROJECT', 'KISS OF LIFE'],
      mint: ['NCT WISH', 'TWS', 'CORTIS'],
      pink: ['ZEROBASEONE', 'BOYNEXTDOOR', 'RIIZE'],
      lime: ['ILLIT', 'BABYMONSTER'],
    },
  },
}

/**
 * The standard board, and three with its prices and cards but other groups. A board of the owner's may have had
 * one of the later ids first. It keeps it, and the shipped board takes another.
 */
export function shippedBoards(own: readonly { id: string }[] = []): Board[] {
  const others = Object.entries(LINE_UPS).map(([edition, { id, sets }]) => ({
    ...standardWith(sets),
    id: freeId(id, own),
    name: SHIPPED_NAMES[edition as Edition],
  }))
  return [standardBoard(), ...others]
}

export function boardWith(id: string, own: readonly Board[]): Board | undefined {
  return [...shippedBoards(own), ...own].find((board) => board.id === id)
}

function standardWith(sets: LineUp['sets']): Board {
  const board = standardBoard()
  const named = Object.entries(sets).flatMap(([colour, names]) => names.map((name) => ({ name, colour })))
  const groups = groupsOf(board).map(({ group }, place) => ({ ...group, ...named[place] }))
  return { ...board, tiles: withGroups(board.tiles, groups) }
}

function freeId(wanted: string, boards: readonly { id: string }[]): string {
  let free = wanted
  for (let number = 2; boards.some(({ id }) => id === free); number++) free = `${wanted}-${number}`
  return free
}
