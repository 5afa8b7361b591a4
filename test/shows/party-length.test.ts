import { expect, test } from 'vitest'
import { standardBoard } from '../../src/engine/board/standard-board'
import { seededRandom } from '../../src/engine/bots/random'
import { selfPlay } from '../../src/engine/bots/self-play'
import { PRESETS } from '../../src/engine/house-rules'
import { eventMs, SHOW_COUNTDOWN } from '../../src/protocol/pacing'
import { Routine, settleAll } from '../../src/shows/routine'
import { nextShow } from '../../src/shows/running-order'
import { THOROUGH } from '../support/thorough'

const THINKING_MS = 3000
const GAMES = THOROUGH ? 100 : 10
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)

/** Ready, the countdown, and each step as long as its slowest performer takes. Only a calm step is thought about. */
function showMs(show, players, random) {
  const routines = Array.from({ length: players }, () => new Routine(show, random))
  let ms = THINKING_MS + SHOW_COUNTDOWN.from * SHOW_COUNTDOWN.beatMs
  while (routines.some(({ task }) => task !== null)) {
    const answers = routines.map((routine) => routine.botAnswer('normal'))
    const played = routines.map(({ task }, index) => (task === null ? 0 : show.playedMs(task, answers[index])))
    ms += Math.max(...played) + (show.calm ? THINKING_MS : 0) + show.revealMs
    settleAll(routines, answers)
  }
  return ms
}

/** Every command is thought about, also each level and End turn, and nobody thinks while a move is acted out. */
function partyMinutes(seed) {
  const [random, earlier] = [seededRandom(seed), []]
  const setup = { strategies: Array(4).fill('normal'), board: standardBoard(), rules: PRESETS.party, seed }
  let ms = 0
  for (const { events } of selfPlay(setup)) {
    ms += sum(events.map((event) => eventMs(event, 'normal')))
    if (events[0].type === 'showJudged') {
      const players = events[0].scores.length
      const show = nextShow({ players, calmOnly: false, earlier }, random)
      earlier.push(show.name)
      ms += showMs(show, players, random)
    } else {
      ms += THINKING_MS
    }
  }
  return ms / 60_000
}

test('four players who think for three seconds finish Party in half an hour', () => {
  const minutes = Array.from({ length: GAMES }, (_, seed) => partyMinutes(seed))
  expect(Math.max(...minutes)).toBeLessThanOrEqual(30)
})
