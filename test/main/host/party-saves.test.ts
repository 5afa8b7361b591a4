import fs from 'node:fs'
import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { proveGame } from '../../../src/engine/dice/proof'
import { PRESETS } from '../../../src/engine/house-rules'
import { isPacked } from '../../../src/main/host/storage/packed-format'
import { playUntil, simulatedHost } from './gathering'
import { atAShow, eventsAt, openCurtain, Part, perform } from './on-stage'
import { exportFrom, gameIn, importTo } from './saved-files'

const frozen = (name) => new URL(`frozen/${name}`, import.meta.url)

/** An import plays every move through today's rules before it is believed. */
async function imported(bytes) {
  const host = await simulatedHost()
  const owner = await host.connect('owner')
  expect(await importTo(owner, bytes)).toBe('added')
  await owner.must({ type: 'resumeGame', file: owner.last.imported.file })
  await owner.must({ type: 'configure', pace: 'instant' })
  return { host, owner }
}

test('a Party game of version 3 keeps its fifteen rounds, and gets no show or card', async () => {
  const { host, owner } = await imported(fs.readFileSync(frozen('party-v3.kpopoly')))
  expect(owner.update.state).toEqual(gameIn(frozen('party-v3.kpopoly')).state)
  await playUntil(host, ({ update }) => update.state.outcome)
  expect(owner.update.state).toMatchObject({ round: 15, outcome: { reason: 'roundLimit' } })
  expect([...eventsAt(owner, 'showOpened'), ...eventsAt(owner, 'backstageDrawn')]).toEqual([])
})

test.each([
  ['party-v4.jsonl', 'round'],
  ['party-v4.kpopoly', 'fanWar'],
])('the frozen %s opens whole in mid-show, and the %s is then played', async (name, occasion) => {
  const { host, owner } = await imported(fs.readFileSync(frozen(name)))
  expect([owner.game.rules, owner.update.state]).toEqual([PRESETS.party, gameIn(frozen(name)).state])
  await perform(host, [new Part(owner)])
  expect(eventsAt(owner, 'showJudged')).toMatchObject([{ occasion }])
})

test('a game that is exported in mid-show is finished elsewhere, packed, and verifies', async () => {
  const home = await atAShow({ people: ['owner'], bots: 2, access: 'solo' })
  await openCurtain(home.host, home.parts)
  await home.parts[0].begin()
  const { host, owner } = await imported(await exportFrom(home.owner, basename(home.host.savePaths()[0])))
  await perform(host, [new Part(owner)])
  await owner.must({ type: 'closeRoom' })
  const [path] = host.savePaths()
  const { header, moves } = gameIn(path)
  expect(isPacked(fs.readFileSync(path))).toBe(true)
  expect(moves.at(-1).events[0]).toMatchObject({ type: 'showJudged', name: home.parts[0].show.name })
  expect(proveGame({ ...header.game, seed: header.seed, moves: moves.map(({ events }) => events) }).ok).toBe(true)
})
