import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { boardToPack } from '../../../src/engine/board/export/board-pack'
import { groupsOf } from '../../../src/engine/board/groups'
import { MEGABYTE } from '../../../src/engine/board/import/limits'
import { readBoard } from '../../../src/engine/board/import/read-board'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { LIMITS } from '../../../src/protocol/limits'

const board = standardBoard()
const json = strToU8(JSON.stringify(board))
const largest = new Map(groupsOf(board).map(({ tile }) => [tile, new Uint8Array(LIMITS.pictureBytes).fill(tile)]))
const pack = boardToPack(board, largest)

test('a board comes back with 22 pictures of the largest size', async () => {
  const reading = await readBoard(pack)
  expect(reading.board).toEqual(board)
  expect([...reading.pictures.keys()]).toEqual([...largest.keys()])
  for (const [tile, bytes] of largest) expect(Buffer.compare(reading.pictures.get(tile), bytes)).toBe(0)
})

test('so does one that was unpacked to a folder and zipped again', async () => {
  const files = { 'mine/pictures/1.jpg': Uint8Array.of(7), 'mine/notes.txt': json, 'mine/board.json': json }
  expect(await readBoard(zipSync(files))).toMatchObject({ board, pictures: new Map([[1, Uint8Array.of(7)]]) })
})

test.each([
  ['damagedPack', pack.subarray(0, 200_000)],
  ['unpacksTooLarge', zipSync({ 'board.json': json, 'pictures/1.jpg': new Uint8Array(11 * MEGABYTE) })],
  ['fileTooLarge', zipSync({ 'board.json': new Uint8Array(5 * MEGABYTE) })],
])('another is refused as %s', async (cause, bytes) => {
  expect(await readBoard(bytes)).toMatchObject({ ok: false, problems: [{ cause }] })
})
