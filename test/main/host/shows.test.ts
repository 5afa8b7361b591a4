// What must hold for every show in the catalogue, and for its steps.
import { describe, expect, test } from 'vitest'
import { DEFAULT_TIMING as TIMING } from '../../../src/main/host/time/timing'
import { SHOWS } from '../../../src/shows/catalogue'
import { atAShow, eventsAt, openCurtain, OTHER_PAGE, Part, perform, scoresAt } from './on-stage'

describe.each([...SHOWS])('$name', (show) => {
  const underWay = async (options) => {
    const stage = await atAShow({ show, ...options })
    await openCurtain(stage.host, stage.parts)
    return stage
  }
  /** What the show makes of a step with no answer. */
  const isUnanswered = (part) => {
    const nothing = { task: part.step.task, answer: null, others: [], earlier: [], random: part.random }
    return part.view.score === show.score([show.result(nothing)])
  }

  test('is played by people and a bot, and the scores that all saw are paid in one move', async () => {
    const { host, owner, parts } = await atAShow({ show, bots: 1 })
    const { moves } = owner.update
    await perform(host, parts)
    const { performers } = parts[0].show
    expect(performers.map(({ status, byBot }) => `${status} ${byBot}`)).toEqual([
      ...Array(3).fill('done false'),
      'done true',
    ])
    expect(performers.map(({ score }) => score)).toEqual(performers.map(({ results }) => show.score(results)))
    expect(owner.update).toMatchObject({ moves: moves + 1, state: { outcome: { reason: 'roundLimit' } } })
    expect(owner.update.events[0]).toEqual({
      type: 'showJudged',
      occasion: 'final',
      name: show.name,
      scores: performers.map(({ seat, score }) => ({ seat, score })),
    })
  })

  test('is played by an easy bot for whoever never begins, and who stops keeps what they had', async () => {
    const { host, owner, parts } = await underWay()
    const [steady, stopper, absent] = parts
    await perform(host, [steady, stopper], () => stopper.view.results.length === 1)
    const { score } = stopper.view
    await perform(host, [steady])
    expect(absent.view).toMatchObject({ byBot: true, status: 'done' })
    expect(absent.view.results.length).toBeGreaterThan(0)
    expect(stopper.view).toMatchObject({ byBot: false, status: 'done' })
    expect(scoresAt(owner)[1]).toEqual({ seat: 1, score })
  })

  test('takes an answer after all of its time and a slow line’s lag, and none after that', async () => {
    const { host, parts } = await underWay()
    const [slow, late] = parts
    await late.begin()
    await slow.begin()
    const allowed = (part) => show.allowedMs(part.step.task) + TIMING.showLagMs
    host.time.pass(allowed(slow) - 1)
    expect(await slow.answer()).toBe('done')
    host.time.pass(Math.max(1, allowed(late) - allowed(slow) + 1))
    expect(await late.answer()).toBe('stale')
    await perform(host, [], () => late.view.results.length === 1)
    expect(isUnanswered(late)).toBe(true)
  })

  test('refuses an answer of the wrong shape, and a second one', async () => {
    const { host, parts } = await underWay()
    const [part] = parts
    expect(await part.send('showAnswer', { step: 0, answer: null })).toBe('stale')
    await part.begin()
    host.time.pass(part.step.playedMs)
    expect([await part.answer({ odd: [] }), await part.answer(), await part.answer()]).toEqual([
      'badMessage',
      'done',
      'stale',
    ])
  })

  test('tells a task to the connection that asked, and to nobody else or in advance', async () => {
    const { host, owner, code, parts } = await underWay()
    const [tab, watcher] = [await host.enter('Ida', { code }), await host.enter('Liv', { code })]
    const thief = new Part(watcher, 1)
    expect([await thief.begin(), await thief.take('out')]).toEqual(['notYourSeat', 'notYourSeat'])
    expect(await parts[1].send('showStep', { step: 1, page: OTHER_PAGE })).toBe('stale')
    await perform(host, parts)
    const seatsIn = ({ received }) => [...new Set(received.filter(({ task }) => task).map(({ seat }) => seat))]
    expect([owner, parts[1].screen, tab, watcher].map(seatsIn)).toEqual([[0], [1], [], []])
  })

  test('gives the same task again after a dropped line, and after a reload only where that is no help', async () => {
    const { host, code, parts } = await underWay()
    const back = async (part) => {
      part.screen.drop()
      return new Part(await host.enter(part.screen.device, { code }))
    }
    await parts[1].begin()
    const redialled = await back(parts[1])
    expect(await redialled.begin()).toBe('done')
    expect(redialled.step.task).toEqual(parts[1].step.task)

    const reloaded = await back(redialled)
    expect(await reloaded.begin(OTHER_PAGE)).toBe(show.oneLook ? 'noSecondTry' : 'done')
    expect(reloaded.step?.task).toEqual(show.oneLook ? undefined : parts[1].step.task)
    expect(reloaded.view.status === 'begun').toBe(!show.oneLook)
  })

  test('lets people at one screen take turns, in the order of their seats', async () => {
    const { host, owner, parts } = await underWay({ people: ['owner', 'Ida', 'owner'] })
    expect(await parts[2].begin()).toBe('stale')
    await perform(host, parts)
    const isAtTheScreen = ({ seat, status }) => seat !== 1 && ['offered', 'begun'].includes(status)
    const atTheScreen = owner.received.flatMap(({ type, show }) => (type === 'show' ? [show.performers] : []))
    expect(Math.max(...atTheScreen.map((performers) => performers.filter(isAtTheScreen).length))).toBe(1)
    expect(parts.map(({ view }) => view.byBot)).toEqual([false, false, false])
  })

  test('goes on without someone who gives up in the middle', async () => {
    const { host, owner, Ida, parts } = await underWay({ bots: 1 })
    await parts[1].begin()
    await Ida.play(1, { type: 'resign' })
    expect(await parts[1].answer()).toBe('notPlaying')
    await perform(host, [parts[0], parts[2]])
    const scores = parts[0].show.performers.map(({ seat, score }) => ({ seat, score }))
    expect(scoresAt(owner)).toEqual(scores)
    expect(scores.map(({ seat }) => seat)).toEqual([0, 2, 3])
  })

  test('takes bots alone no time at instant pace', async () => {
    const { host, owner } = await atAShow({ show, people: [], bots: 3, pace: 'fast' })
    await owner.must({ type: 'configure', pace: 'instant' })
    expect(await perform(host, [])).toBeLessThan(500)
    expect(eventsAt(owner, 'showJudged')).toHaveLength(1)
  })

  if (!show.together) return

  test('keeps every answer secret until all are in', async () => {
    const { host, parts } = await underWay()
    for (const part of parts) await part.begin()
    host.time.pass(Math.max(...parts.map(({ step }) => step.playedMs)))
    for (const part of parts.slice(1)) await part.answer()
    const answered = { status: 'answered', byBot: false, results: [], score: show.score([]) }
    expect(parts[0].show.performers.slice(1)).toEqual([1, 2].map((seat) => ({ seat, ...answered })))
    await parts[0].answer()
    expect(parts.map(({ view }) => view.results.length)).toEqual([1, 1, 1])
  })
})
