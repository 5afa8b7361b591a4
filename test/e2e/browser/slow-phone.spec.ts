import { seededRandom } from '../../../src/engine/bots/random'
import { fanchant } from '../../../src/shows/fanchant/fanchant'
import { Routine } from '../../../src/shows/routine'
import { ticketing } from '../../../src/shows/ticketing/ticketing'
import { expect, test } from './support/fixtures'
import { beginShow, openShow } from './support/shows'
import { chant, rush } from './support/timed-players'

const THROTTLE = 4
const LINE_LAG_MS = 300
const SCREEN_LAG_MS = 120

const OFFS_MS = [0, 18, -25, 55, 7, null, -12, 30]
const TIMES_MS = [430, 710, 990, 1240, 1530, 1800]

/** A phone's options, whose line holds every message back in both directions. `heard` gets the host's scores. */
const onLine = (lagMs, heard) => ({
  before: (page) =>
    page.routeWebSocket(/\/ws$/, (client) => {
      const server = client.connectToServer()
      client.onMessage((message) => setTimeout(() => server.send(message), lagMs))
      server.onMessage((message) => {
        const { type, show } = JSON.parse(String(message))
        if (type === 'show' && show?.performers.every(({ status }) => status === 'done')) heard(show.performers)
        setTimeout(() => client.send(message), lagMs)
      })
    }),
})

/** The scores that the host gives a fast phone and a slow one. */
async function race(fixtures, { name }, player, [fastPlay, slowPlay]) {
  let scores = null
  const heard = (performers) => (scores = performers.map(({ score }) => score))
  const options = { phones: [onLine(0, heard), onLine(LINE_LAG_MS, heard)], bots: [] }
  const [fast, slow] = (await openShow(fixtures, name, options)).phones
  const session = await slow.context().newCDPSession(slow)
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE })
  await fast.evaluate(player, fastPlay)
  await slow.evaluate(player, slowPlay)
  await beginShow(fast, slow)
  await expect.poll(() => scores, { timeout: 90_000 }).not.toBeNull()
  return scores
}

/** What the same play is worth with no device at all. */
function worthOf(show, answerTo) {
  const routine = new Routine(show, seededRandom('any challenge'))
  while (routine.task) routine.settle(answerTo(routine.task))
  return routine.score
}

test('Fanchant scores a slow phone with a lagging screen and line as it does a fast one', async ({
  host,
  openOwner,
  openPhone,
}) => {
  const offOf = (nth) => OFFS_MS[nth % OFFS_MS.length]
  const worth = worthOf(fanchant, ({ hearts }) =>
    hearts.flatMap((at, nth) => (offOf(nth) === null ? [] : at + offOf(nth))),
  )
  const plays = [{ offsMs: OFFS_MS }, { offsMs: OFFS_MS, lagMs: SCREEN_LAG_MS }]
  expect(worth).toBeGreaterThan(4000)
  expect(await race({ host, openOwner, openPhone }, fanchant, chant, plays)).toEqual([worth, worth])
})

test('Ticketing scores a slow phone on a lagging line as it does a fast one', async ({
  host,
  openOwner,
  openPhone,
}) => {
  const worth = worthOf(ticketing, ({ hall, limit }) => {
    const seats = [...hall.keys()].sort((a, b) => hall[b].grade - hall[a].grade || hall[a].goneMs - hall[b].goneMs)
    return { falseStarts: 0, grabs: TIMES_MS.slice(0, limit).map((atMs, nth) => ({ seat: seats[nth], atMs })) }
  })
  const play = { timesMs: TIMES_MS }
  expect(worth).toBeGreaterThan(2500)
  expect(await race({ host, openOwner, openPhone }, ticketing, rush, [play, play])).toEqual([worth, worth])
})
