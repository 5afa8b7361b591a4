import { onTestFinished } from 'vitest'
import { seededRandom } from '../../../src/engine/bots/random'
import { SHOWS, showNamed } from '../../../src/shows/catalogue'
import { gathering, playUntil } from './gathering'

export const PAGE = 'a'.repeat(16)
export const OTHER_PAGE = 'b'.repeat(16)
const LOOK_MS = 100

/** For the rest of the test, the host has only these to choose from. */
export function billOnly(...shows) {
  const all = SHOWS.splice(0, Infinity, ...shows)
  onTestFinished(() => void SHOWS.splice(0, Infinity, ...all))
}

/** The part of one seat in whatever show is on, as its screen sees it. `seat` is null for a watcher. */
export class Part {
  random = seededRandom('on stage')
  /** The step that was begun last. */
  step = null

  constructor(screen, seat = screen.seats[0] ?? null) {
    Object.assign(this, { screen, seat })
  }

  get show() {
    return this.screen.last.show.show
  }

  get view() {
    return this.seat === null
      ? this.screen.last.show.along
      : this.show.performers.find(({ seat }) => seat === this.seat)
  }

  send(type, fields) {
    return this.screen.request({ type, show: this.show.id, seat: this.seat, ...fields })
  }

  take(stance) {
    return this.send('showStance', { stance })
  }

  /** Asks for the task, and makes up a good answer to it. */
  async begin(page = PAGE) {
    const { results } = this.view
    const reply = await this.send('showStep', { step: results.length, page })
    if (reply !== 'done') return reply
    const { task, step } = this.screen.last.showTask
    const show = showNamed(this.show.name)
    const answer = show.botAnswer('hard', task, results, this.random)
    const playedMs = show.playedMs(task, answer)
    this.step = { step, task, answer, playedMs, playedAt: this.screen.host.time.now() + playedMs }
    return reply
  }

  answer(answer = this.step.answer) {
    return this.send('showAnswer', { step: this.step.step, answer })
  }

  /** Does whatever is due. */
  async act() {
    if (this.view?.byBot) return
    if (this.view?.status === 'unready') await this.take('ready')
    if (this.view?.status === 'offered') await this.begin()
    if (this.view?.status === 'begun' && this.screen.host.time.now() >= this.step.playedAt) await this.answer()
  }
}

/** Three people in a show that has just opened, by default the only one of a game of one round. */
export async function atAShow({ show, people = ['owner', 'Ida', 'Bo'], rules, ...options } = {}) {
  if (show) billOnly(show)
  const gathered = await gathering({ people, rules: { shows: true, roundLimit: 1, ...rules }, ...options })
  await playUntil(gathered.host, ({ update }) => update.state.show)
  return { ...gathered, parts: people.map((name, seat) => new Part(gathered[name], seat)) }
}

/** These parts are played well until `isReached`, or else until the show is over. Returns how long that took. */
export async function perform(host, parts, isReached = () => false) {
  const [from, screen] = [host.time.now(), parts[0]?.screen ?? [...host.screens][0]]
  for (let look = 0; look < 5000; look++) {
    if (isReached() || !screen.update.state.show) return host.time.now() - from
    for (const part of parts) if (!isReached()) await part.act()
    if (!isReached()) host.time.pass(LOOK_MS)
  }
  throw new Error('The show never ended')
}

/** All are ready, and the first step is offered. */
export async function openCurtain(host, parts) {
  for (const part of parts) await part.take('ready')
  await perform(host, [], () => [...host.screens][0].last.show.show.countMsLeft === null)
}

export const eventsAt = (screen, type) =>
  screen.received.flatMap(({ events = [] }) => events).filter((event) => event.type === type)

export const scoresAt = (screen) => eventsAt(screen, 'showJudged').at(-1).scores
