import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { standardBoard } from '../../../../src/engine/board/standard-board'
import { boardOf, STAGES } from '../../../../src/engine/career/stages'
import { stageSave } from '../../../support/stage-save'
import { gathering, simulatedHost } from '../gathering'
import { finishedSave, hallOf, rematch, win } from './evenings'

function expectFirstStage(game) {
  expect(game).toMatchObject({ stage: 'trainee', rules: STAGES[0].rules, board: boardOf(STAGES[0]) })
  expect(seatsIn(game)).toEqual(['Freja null', 'Bubbli easy'])
}

async function careerOf(host, name) {
  const owner = await host.connect('owner')
  await owner.must({ type: 'showCareer', name })
  owner.drop()
  return owner.last.career
}

async function inSoloRoom(host) {
  const owner = await host.connect('owner')
  await owner.must({ type: 'createRoom', access: 'solo' })
  return owner
}

async function playStage(owner, stage, name = 'Freja') {
  const answer = await owner.request({ type: 'playStage', stage, name, token: 'star' })
  await owner.host.settleDice()
  return answer
}

const seatsIn = ({ players }) => players.map(({ name, bot }) => `${name} ${bot}`)
const cardsIn = ({ album }) => album.reduce((sum, { copies }) => sum + copies, 0)

test('the host sets a stage up, lets nobody change it, and keeps it through a restart and a rematch', async () => {
  const host = await simulatedHost()
  let owner = await inSoloRoom(host)
  expect(await playStage(owner, 'encore')).toBe('noSuchStage')
  expect(await playStage(owner, 'practice-room')).toBe('stageLocked')
  expect(await playStage(owner, 'trainee', ' ')).toBe('nameEmpty')
  expect(await playStage(owner, 'trainee')).toBe('done')
  expectFirstStage(owner.game)
  expect(await owner.request({ type: 'configure', rules: {} })).toBe('alreadyStarted')
  expect(await owner.request({ type: 'configure', access: 'open' })).toBe('notNow')
  expect(await playStage(owner, 'trainee')).toBe('alreadyStarted')

  const room = owner.room.id
  await host.restart()
  expect((await careerOf(host, 'FREJA')).unfinished).toMatchObject([{ stage: 'trainee', room }])
  expect((await careerOf(host, 'Oscar')).unfinished).toEqual([])
  owner = await host.resume(room)
  await owner.play(0, { type: 'resign' })
  await rematch(host, owner)
  expectFirstStage(owner.game)

  await owner.play(0, { type: 'resign' })
  await owner.must({ type: 'backToLobby' })
  await owner.must({ type: 'start' })
  await host.settleDice()
  expect([owner.room.phase, owner.game.stage]).toEqual(['playing', undefined])
})

test('a stage is not for a room with guests', async () => {
  const { owner } = await gathering({ start: false })
  expect(await playStage(owner, 'trainee')).toBe('notNow')
  expect(owner.room.players).toHaveLength(2)
})

test('finishing at the start shares the game, and wins no stage and no extra card', async () => {
  const host = await simulatedHost()
  const owner = await inSoloRoom(host)
  await playStage(owner, 'trainee')
  await owner.must({ type: 'voteStop', game: owner.game.id, seat: 0, agree: true })
  expect(owner.update.state.outcome.winners).toEqual([0, 1])
  expect(await playStage(owner, 'practice-room')).toBe('stageLocked')
  expect((await hallOf(host)).people.map(cardsIn)).toEqual([1])
})

test('a won stage opens the next for that person, survives its save, and follows the hall’s changes', async () => {
  const host = await simulatedHost()
  const { file } = stageSave(host.dataDir, 'trainee')
  const owner = await inSoloRoom(host)
  await owner.must({ type: 'deleteSave', file })
  const { stars } = await careerOf(host, 'Freja')
  expect(stars.trainee).toContain('win')
  expect(await playStage(owner, 'practice-room', 'Oscar')).toBe('stageLocked')

  await owner.must({ type: 'renamePerson', name: 'Freja', to: 'Mina', follow: true })
  expect(await careerOf(host, 'Freja')).toMatchObject({ name: 'Mina', stars })
  stageSave(host.dataDir, 'practice-room', { name: 'Oscar' })
  await hallOf(host)
  await owner.must({ type: 'renamePerson', name: 'Oscar', to: 'Mina', follow: false })
  expect(Object.keys((await careerOf(host, 'Mina')).stars)).toEqual(['trainee', 'practice-room'])
  await owner.must({ type: 'removePerson', name: 'Mina' })
  expect((await careerOf(host, 'Mina')).stars).toEqual({})
  await owner.must({ type: 'undoChange', change: owner.last.hall.changes[0].id })
  expect(await playStage(owner, 'debut', 'Mina')).toBe('done')
})

test.each([
  ['rules', { rules: { ...STAGES[0].rules, roundLimit: 2 } }],
  ['rivals', { seats: ['owner', 'normal'] }],
  ['board', { board: standardBoard() }],
])('a save from when its stage had other %s still wins that stage', async (_, changed) => {
  const host = await simulatedHost()
  stageSave(host.dataDir, 'trainee', changed)
  expect((await careerOf(host, 'Freja')).stars.trainee).toContain('win')
})

test('a stage keeps its stars and cards on its way to another computer', async () => {
  const [here, there] = [await simulatedHost(), await simulatedHost()]
  const { file } = stageSave(here.dataDir, 'trainee')
  const [sender, receiver] = [await here.connect('owner'), await there.connect('owner')]
  await sender.must({ type: 'exportSave', file })
  await receiver.must({ ...sender.last.exported, type: 'importSave' })
  const { stars } = await careerOf(there, 'Freja')
  expect(stars.trainee).toContain('win')
  expect((await hallOf(there)).people).toEqual((await hallOf(here)).people)
  expect(cardsIn((await hallOf(there)).people[0])).toBe(2 + stars.trainee.length)
})

test('a win deals a card that its owner turns by itself, and counting anew deals the same', async () => {
  const { host, owner, Ida } = await gathering()
  await win(host, 'Ida')
  const player = Ida.room.players[1].id
  expect(await owner.request({ type: 'turnCard', player, extra: 0 })).toBe('notYourSeat')
  await Ida.must({ type: 'turnCard', player, extra: 0 })
  expect(owner.last.cardTurned).toMatchObject({ player, extra: 0 })
  await owner.must({ type: 'showLeague' })
  expect(owner.last.league.fans).toMatchObject([
    { extraCards: [] },
    { card: { turned: false }, extraCards: [{ reason: 'win', copy: 1, others: null, turned: true }] },
  ])

  const { people } = await hallOf(host)
  expect(people.map(({ album }) => album.length)).toEqual([2, 1])
  await host.settled()
  rmSync(join(host.dataDir, 'league'), { recursive: true })
  await host.restart()
  expect((await hallOf(host)).people).toEqual(people)
})

test('a game from before a win gave a card gives none when it is counted', async () => {
  const host = await simulatedHost()
  finishedSave(host.dataDir)
  expect((await hallOf(host)).people.map(cardsIn)).toEqual([1, 1])
})
