import { expect, test } from 'vitest'
import { LIMITS } from '../../../src/protocol/limits'
import { useCrowd } from '../../../src/renderer/game/crowd/crowd-store'
import { joinLink } from '../../../src/renderer/game/session/join'
import { CODE, FakeHost, GAME, openPage, OWN, pass, roomMessage, updateMessage } from '../session/fake-world'

const FREJA = { id: '1'.repeat(16), name: 'Freja', token: 'star', seat: 0 }
const MANDU = { id: '3'.repeat(16), name: 'Mandu', token: 'crown', seat: null }

const guesser = (fan, points, guesses = 9) => ({
  ...fan,
  points,
  guesses,
  right: 1,
  streak: 0,
  guess: null,
  last: null,
})
const report = (rolls, ...guessers) => ({ type: 'crowd', game: GAME, rolls, you: FREJA, guessers })

function afterRolls(rolls) {
  const update = updateMessage(0)
  return { ...update, state: { ...update.state, rolls } }
}

async function inRoom() {
  const host = new FakeHost(OWN)
  await openPage()
  await joinLink({ host: OWN, code: CODE })
  await pass()
  const crowd = useCrowd()
  await pass()
  return { host, crowd }
}

test('a TV follows the crowd and says what it is again after a lost connection', async () => {
  const { host, crowd } = await inRoom()
  crowd.asTv = { sounds: true }
  await pass()
  host.hangUp()
  await pass(3000)
  expect(host.got('followCrowd')).toHaveLength(2)
  crowd.asTv = null
  await pass()
  expect(host.got('tv')).toMatchObject([{ on: true, sounds: true }, { on: true, sounds: true }, { on: false }])
})

test('a screen that gets another seat asks who it is now', async () => {
  const { host } = await inRoom()
  const message = roomMessage()
  for (const player of message.room.players) player.mine = !player.mine
  host.send(message)
  await pass()
  expect(host.got('followCrowd')).toHaveLength(2)
})

test('fifty taps a second stay within the limits, and the last guess is the one that counts', async () => {
  const { host, crowd } = await inRoom()
  for (let tap = 0; tap < 100; tap++) {
    void crowd.wave()
    crowd.guess(tap === 99 ? 'seven' : 'low')
    await pass(20)
  }
  await pass(500)
  expect(host.got('wave').length).toBeGreaterThan(3)
  expect(host.got('wave').length).toBeLessThanOrEqual(2 * LIMITS.wavesPerSecond)
  expect(host.got('guess').length).toBeLessThanOrEqual(2 * LIMITS.guessesPerSecond)
  expect([host.got('guess').at(-1).guess, crowd.myGuess]).toEqual(['seven', 'seven'])
})

test('a guess that crosses a roll on its way counts for the next, and one that is refused goes out', async () => {
  const { host, crowd } = await inRoom()
  host.answers.guess = ({ roll }) => (roll === 0 ? (host.send(afterRolls(1)), 'stale') : undefined)
  crowd.guess('high')
  await pass(500)
  expect([host.got('guess').map(({ roll }) => roll), crowd.myGuess]).toEqual([[0, 1], 'high'])
  host.answers.guess = () => 'stale'
  crowd.guess('low')
  await pass(2000)
  expect([host.got('guess').length, crowd.myGuess]).toEqual([3, null])
})

test('points wait for the dice that the screen shows', async () => {
  const { host, crowd } = await inRoom()
  for (const [rolls, points] of [
    [0, 0],
    [1, 2],
    [3, 7],
  ])
    host.send(report(rolls, guesser(FREJA, points)))
  await pass()
  expect([0, 1, 2, 3].map((rolls) => crowd.guessersAfter(rolls)[0].points)).toEqual([0, 2, 2, 7])
})

test.each([
  ['nobody without a point', [guesser(FREJA, 0)], []],
  ['the one who needed fewer guesses', [guesser(MANDU, 4, 3), guesser(FREJA, 4)], ['Mandu']],
  ['both, if they are equal', [guesser(MANDU, 4), guesser(FREJA, 4)], ['Mandu', 'Freja']],
])('the best guesser is %s', async (_, guessers, names) => {
  const { host, crowd } = await inRoom()
  host.send(report(9, ...guessers))
  await pass()
  expect(crowd.bestGuessers.map(({ name }) => name)).toEqual(names)
})

test('a watcher’s new name reaches the scores that this screen holds', async () => {
  const { host, crowd } = await inRoom()
  host.send(report(0, guesser(MANDU, 4), guesser(FREJA, 2)))
  host.send({ type: 'fanNamed', fan: { ...MANDU, name: 'Sol' } })
  await pass()
  expect(crowd.guessers.map(({ name }) => name)).toEqual(['Sol', 'Freja'])
})
