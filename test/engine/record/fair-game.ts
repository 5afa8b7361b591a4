import { readFileSync } from 'node:fs'

export const FROZEN_RECORD = 'test/engine/record/frozen/record-v1.json'
export const FROZEN_RECORD_2 = 'test/engine/record/frozen/record-v2.json'
export const FROZEN_RECORD_3 = 'test/engine/record/frozen/record-v3.json'

/** A fresh copy of a fair game of three, for a test to alter. */
export const fairGame = () => JSON.parse(readFileSync(FROZEN_RECORD, 'utf8'))

/** The same for a Party game on the same key, with shows and every backstage card. */
export const partyGame = () => JSON.parse(readFileSync(FROZEN_RECORD_3, 'utf8'))

export const eventsOf = (game, type) => game.moves.flat().filter((event) => event.type === type)

export const moveWith = (game, type) => game.moves.find((move) => move.some((event) => event.type === type))

export const otherDie = (die) => (die % 6) + 1
