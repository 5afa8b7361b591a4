import fs from 'node:fs'
import { basename, join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { PRESETS } from '../../../src/engine/house-rules'
import { writeRecord } from '../../../src/engine/record/record'
import { League } from '../../../src/main/host/league/league'
import { readJournal } from '../../../src/main/host/storage/journal-reader'
import { isPacked } from '../../../src/main/host/storage/packed-format'
import { DEFAULT_TIMING } from '../../../src/main/host/time/timing'
import { beforeEachChange, mendDisk } from '../../support/faulty-disk'
import { scratchFolder } from '../../support/host-process'
import { isFinished, writeSavedGame } from '../../support/late-game'
import { runCli } from '../../support/run-cli'
import { gathering, playUntil, simulatedHost } from './gathering'
import { diskError, gameIn, savePath, savesOf, SHORT_GAME } from './saved-files'

const LAST_SPRING = new Date(2026, 3, 1, 12)
const FROZEN = new URL('frozen/save-v3.jsonl', import.meta.url)

const isPackedAt = (path) => isPacked(fs.readFileSync(path))

afterEach(() => vi.restoreAllMocks())

async function tidy(host, ms = DEFAULT_TIMING.tidyAfterMs) {
  host.time.pass(ms + 1)
  await host.settled()
}

async function hostWithOldGame(options, mayLog) {
  const host = await simulatedHost({ mayLog })
  const { file } = writeSavedGame(host.dataDir, options ?? SHORT_GAME)
  const path = savePath(host, file)
  fs.utimesSync(path, LAST_SPRING, LAST_SPRING)
  return { host, file, path, game: gameIn(path) }
}

test.each(['classic', 'mogul'])(
  'a %s game of six and 30 rounds is under 100 kB once closed, and lists, opens, replays and verifies',
  async (preset) => {
    const rules = { ...PRESETS[preset], roundLimit: 30 }
    const until = (state) => isFinished(state) && state.round >= 30
    const { host, file, path, game } = await hostWithOldGame({ rules, until })
    const owner = await host.connect('owner')
    await owner.must({ type: 'listSaves' })
    const listed = owner.last.saves
    expect(fs.statSync(path).size).toBeGreaterThan(400_000)
    await owner.must({ type: 'resumeGame', file })
    await owner.must({ type: 'closeRoom' })
    expect(Object.keys(savesOf(host))).toEqual([file])
    expect(fs.statSync(path).size).toBeLessThan(100_000)
    expect(gameIn(path)).toEqual(game)

    await owner.must({ type: 'listSaves' })
    expect(owner.last.saves).toEqual(listed)
    await owner.must({ type: 'resumeGame', file })
    const moves = []
    while (moves.length < owner.update.moves) {
      await owner.must({ type: 'history', game: owner.game.id, from: moves.length })
      moves.push(...owner.last.history.moves)
    }
    const record = join(scratchFolder(), 'record.json')
    fs.writeFileSync(record, writeRecord({ ...owner.game, seed: owner.update.seed, moves }))
    expect(runCli('verify', record)).toMatchObject({ status: 0 })
  },
)

test.each([
  ['a rematch begins', ({ owner }) => owner.must({ type: 'rematch' })],
  ['the owner leaves', ({ owner }) => owner.must({ type: 'leave' })],
  ['the host stops', ({ host }) => host.stop()],
])('a finished game is packed when %s', async (_, letGo) => {
  const table = await gathering()
  const [path] = table.host.savePaths()
  await table.owner.play(0, { type: 'resign' })
  await tidy(table.host)
  expect(isPackedAt(path)).toBe(false)
  await letGo(table)
  expect([isPackedAt(path), gameIn(path).state.outcome]).toMatchObject([true, { winners: [1] }])
})

test('old finished saves are packed in the background, and the owner goes on using them', async () => {
  const { host, file, path, game } = await hostWithOldGame()
  fs.cpSync(new URL('frozen/save-v1.jsonl', import.meta.url), savePath(host, 'unfinished.jsonl'))
  fs.writeFileSync(savePath(host, 'chewed.jsonl'), 'chewed')
  const others = Object.fromEntries(Object.entries(savesOf(host)).filter(([name]) => name !== file))
  const owner = await host.connect('owner')
  await tidy(host)
  expect([isPackedAt(path), gameIn(path), savesOf(host)]).toMatchObject([true, game, others])

  await owner.must({ type: 'listSaves' })
  expect(owner.last.saves.saves.at(-1)).toMatchObject({ file, savedAt: LAST_SPRING.getTime() })
  await owner.must({ type: 'resumeGame', file })
  expect(owner.update.state).toEqual(game.state)
  await owner.must({ type: 'deleteSave', file })
  expect(savesOf(host)).toEqual(others)
})

/** Calls `strike` before every call that packing makes to change the disk, and in the middle of its write. */
function atEveryStep(host, strike) {
  // It would write its own files at the same time.
  vi.spyOn(League.prototype, 'catchUp').mockResolvedValue()
  beforeEachChange((call, path, content) => {
    if (!String(path).startsWith(savePath(host, '/')) && call !== 'fsyncSync') return
    strike(call)
    if (call !== 'writeFileSync' || content.length === 0) return
    fs.writeFileSync(path, content.subarray(0, 500))
    strike('half written')
  })
}

describe('packing loses nothing', () => {
  const STEPS = ['half written', 'utimesSync', 'fsyncSync', 'renameSync', 'unlinkSync']

  test('in a crash at any step, and the next start finishes it', async () => {
    const { host, file, game } = await hostWithOldGame()
    const crashes = []
    atEveryStep(host, (step) => {
      const dataDir = scratchFolder()
      // A dead host's lock is void, which one in this process would not be.
      fs.cpSync(host.dataDir, dataDir, { recursive: true, filter: (path) => !path.endsWith('.claim') })
      crashes.push({ step, dataDir })
    })
    await tidy(host)
    mendDisk()
    const steps = crashes.map(({ step }) => step)
    expect(steps).toEqual(expect.arrayContaining(STEPS))
    expect(steps[steps.lastIndexOf('renameSync') - 1], 'the draft is on the disk before the rename').toBe('fsyncSync')
    expect(new Set(crashes.map((crash) => isPackedAt(savePath(crash, file))))).toEqual(new Set([false, true]))

    for (const { dataDir } of crashes) {
      const next = await simulatedHost({ dataDir })
      const owner = await next.connect('owner')
      await owner.must({ type: 'listSaves' })
      expect(owner.last.saves).toMatchObject({ saves: [{ file }], unreadable: [] })
      expect(gameIn(savePath(next, file))).toEqual(game)
      await tidy(next)
      expect([isPackedAt(savePath(next, file)), gameIn(savePath(next, file))]).toEqual([true, game])
    }
  })

  test.each([...STEPS.slice(0, -1).map((step) => [step, 'ENOSPC']), ['renameSync', 'EPERM']])(
    'when %s fails with %s, and it is tried again later',
    async (failing, code) => {
      const { host, path, game } = await hostWithOldGame(SHORT_GAME, /Could not pack/)
      const before = savesOf(host)
      atEveryStep(host, (step) => {
        if (step === failing) throw diskError(code)
      })
      await tidy(host)
      await expect.poll(() => Object.keys(savesOf(host))).toEqual(Object.keys(before))
      expect([savesOf(host), host.logged.length]).toEqual([before, 1])
      mendDisk()
      await tidy(host, DEFAULT_TIMING.tidyAgainMs)
      expect([isPackedAt(path), gameIn(path)]).toEqual([true, game])
    },
  )

  test.each([
    ['replaces', (path) => fs.writeFileSync(path, 'from elsewhere'), ['from elsewhere']],
    ['deletes', (path) => fs.rmSync(path, { force: true }), []],
  ])('when a sync tool %s the save meanwhile', async (_, change, left) => {
    const { host, path } = await hostWithOldGame()
    atEveryStep(host, (step) => step === 'half written' && change(path))
    await tidy(host)
    await expect.poll(() => Object.values(savesOf(host))).toEqual(left)
  })
})

test.each(['1.tmp', 'tmp-0123456789abcdef'])('a draft .%s that a crash left goes once it is old', async (ending) => {
  const { host, file, path } = await hostWithOldGame()
  fs.writeFileSync(`${path}.${ending}`, 'half')
  await tidy(host)
  expect(Object.keys(savesOf(host))).toHaveLength(2)
  await host.restart({ crash: false })
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * 3_600_000)
  await tidy(host)
  expect(Object.keys(savesOf(host))).toEqual([file])
})

test('a packed save that is changed anywhere is never taken for a game', () => {
  const bytes = fs.readFileSync(FROZEN)
  for (let at = 0; at < bytes.length - 1; at += 7) {
    const changed = Buffer.from(bytes).fill(bytes[at] ^ 1, at, at + 1)
    expect(['damaged', 'tooNew']).toContain(readJournal(changed, { history: false }))
  }
})

test('a packed save that is cut anywhere behind its outline opens at its last whole move', () => {
  const bytes = fs.readFileSync(FROZEN)
  const lines = fs
    .readFileSync(new URL('frozen/save-v3.before.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
  const states = lines.flatMap((line) => JSON.parse(line).entry.state ?? [])
  const outlineEnd = bytes.indexOf('\n', bytes.indexOf('\n') + 1)
  let found = 0
  for (let lost = bytes.length - 2; lost >= 2; lost -= lost > 20 ? 13 : 1) {
    const opened = readJournal(bytes.subarray(0, -lost), { history: false })
    if (bytes.length - lost < outlineEnd) {
      expect(opened).toBe('damaged')
      continue
    }
    expect(opened.moves.length).toBeGreaterThanOrEqual(found)
    found = opened.moves.length
    expect([opened.state, opened.missingMoves]).toEqual([states[found], states.length - 1 - found])
  }
  expect(found).toBe(states.length - 1)
})

test('a cut-off packed save says what is missing, stays as it is until it is played on, and is then whole', async () => {
  const { host, file, path, game } = await hostWithOldGame({ rules: { roundLimit: 25 }, until: isFinished })
  await tidy(host)
  fs.truncateSync(path, fs.statSync(path).size - 1000)
  const cut = savesOf(host)
  const owner = await host.connect('owner')
  await owner.must({ type: 'listSaves' })
  const [{ missingMoves }] = owner.last.saves.saves
  expect([missingMoves > 0, missingMoves < 150, game.moves.length > 300]).toEqual([true, true, true])
  await owner.must({ type: 'resumeGame', file })
  const moves = game.moves.length - missingMoves
  expect(owner.update.moves).toBe(moves)
  await owner.must({ type: 'closeRoom' })
  expect(savesOf(host)).toEqual(cut)

  await owner.must({ type: 'resumeGame', file })
  await playUntil(host, ({ update }) => update.moves > moves)
  expect([gameIn(path).state, gameIn(path).missingMoves]).toEqual([owner.update.state, undefined])
})

test('the frozen packed save opens whole, also after an editor has been at its line ends', async () => {
  const host = await simulatedHost()
  const journal = gameIn(new URL('frozen/save-v3.before.jsonl', import.meta.url))
  fs.mkdirSync(savePath(host))
  fs.writeFileSync(savePath(host, 'old.jsonl'), `\ufeff${fs.readFileSync(FROZEN, 'utf8').replaceAll('\n', '\r\n')}`)
  expect([gameIn(FROZEN), gameIn(savePath(host, 'old.jsonl'))]).toEqual([journal, journal])
  const owner = await host.connect('owner')
  await owner.must({ type: 'resumeGame', file: basename(host.savePaths()[0]) })
  expect(owner.update).toMatchObject({ moves: journal.moves.length, state: journal.state })
})
