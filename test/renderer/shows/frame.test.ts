// @vitest-environment happy-dom
import { describe, expect, test, vi } from 'vitest'
import { effectScope } from 'vue'
import { find, mountGame } from '../../support/mounted-game'
import { prizeFor } from '../../../src/engine/rules/shows'
import { DEFAULT_TIMING } from '../../../src/main/host/time/timing'
import { useWaitingBanners } from '../../../src/renderer/game/banners/waiting-banners'
import { useRoom } from '../../../src/renderer/game/session/room-store'
import { hasMet } from '../../../src/renderer/game/show-parts/met-shows'
import { useNotices } from '../../../src/renderer/kit/ui/notices'
import { showNamed } from '../../../src/shows/catalogue'
import { drum, middleOf, pass, press, strike, tap } from '../../support/hands'
import { gameInShow } from '../../support/saved-show'
import { keyOf } from '../../support/simulated-host'
import metShows from './frozen/met-shows-1.json'

/** The frame knows no show, so one Player stands in for all. `player` holds what it is given, and what it may emit. */
const player = vi.hoisted(() => ({}))
vi.mock('../../../src/renderer/game/show-parts/show-screens', async () => {
  const { h } = await import('vue')
  const Player = {
    props: ['task', 'results', 'isClosing'],
    emits: ['answer', 'progress'],
    setup(props, { emit }) {
      Object.assign(player, { props, emit })
      return () => h('button', { 'data-testid': 'pad', onClick: () => player.taps++ })
    },
  }
  const Tv = { props: ['performers'], setup: (props) => () => h('p', JSON.stringify(props.performers)) }
  return { screenOf: (_show, part) => ({ Player, Tv, Picture: { render: () => null } })[part] }
})

const phase = () => document.querySelector('[data-phase]')?.dataset.phase
const textOf = (testid) => find(testid)?.textContent.replace(/[\u2068\u2069]/g, '')

async function waitUntil(condition, mostMs = 60_000) {
  for (let ms = 0; !condition(); ms += 50) {
    if (ms > mostMs) throw new Error(`Still not ${condition}, in the phase ${phase()}`)
    await pass(50)
  }
}
const nextTask = () => waitUntil(() => find('show-act')?.dataset.open === 'true')

async function mountShow(name, game = {}, device = {}) {
  const told = []
  const onSent = (message) => told.push(message)
  const table = await mountGame(gameInShow(name, { seats: ['owner', 'normal', 'easy'], ...game }), {
    onSent,
    ...device,
  })
  await pass(500)
  return { ...table, told: (type) => told.filter((message) => message.type === type) }
}

async function begin(name, game, device) {
  const table = await mountShow(name, game, device)
  await press('show-go')
  await nextTask()
  return table
}

async function answer(given) {
  await nextTask()
  player.emit('answer', given)
  await pass(100)
}

describe('before a show', () => {
  test('the card says what it is, what is at stake and who is ready', async () => {
    await mountShow('album-pull')
    const statuses = () => [...document.querySelectorAll('[data-status]')].map(({ dataset }) => dataset.status)
    expect(textOf('show')).toContain('up to 200 pops')
    expect(document.title).toContain('Your turn')
    expect(statuses()).toEqual(['unready', 'ready', 'ready'])
    await strike('Space')
    await waitUntil(() => statuses()[0] !== 'unready', 1000)
    expect(statuses()).toEqual(['ready', 'ready', 'ready'])
  })

  test('a device that is new to it may try it, which holds the count and pays nothing', async () => {
    const { screen, told } = await mountShow('comeback-date')
    await press('show-try')
    for (const week of [1, 2, 3]) await answer(week)
    await waitUntil(() => find('trial-done'))
    expect(find('show-places').children).toHaveLength(3)
    await pass(DEFAULT_TIMING.showCountMs)
    expect(screen.last.show.show.performers[0].status).toBe('trying')
    expect(told('showAnswer')).toEqual([])
    await press('trial-done')
    expect(screen.last.show.show.countMsLeft).toBeNull()
    expect(hasMet('comeback-date')).toBe(true)
  })

  test('the shows that a device has met are read as they were stored', () => {
    localStorage.setItem('k-popoly.met-shows', JSON.stringify(metShows))
    expect(['fanchant', 'ticketing'].map(hasMet)).toEqual([true, false])
  })

  test('a part that is left to a bot is said to be, and its owner watches', async () => {
    await mountShow('album-pull')
    await press('show-out')
    await waitUntil(() => find('show-live'))
    expect(textOf('show-note')).toBe('A bot plays this one for you.')
  })

  test('who has a stand-in and says ready is back', async () => {
    const { screen } = await mountShow('album-pull')
    await screen.must({ type: 'standIn', player: screen.room.players[0].id, on: true })
    await pass(600)
    await press('show-go')
    expect([screen.room.players[0].standIn, screen.last.show.show.performers[0].byBot]).toEqual([false, false])
  })

  test('ready does not speak for someone at the same screen who has a stand-in', async () => {
    const { screen } = await mountShow('album-pull', { seats: ['owner', 'owner', 'easy'] })
    await screen.must({ type: 'standIn', player: screen.room.players[1].id, on: true })
    await pass(600)
    await press('show-go')
    expect(screen.last.show.show.performers.map(({ byBot }) => byBot)).toEqual([false, true, true])
  })

  test('a fan war names its two, and the others may play along', async () => {
    const until = ({ show }) => show?.occasion === 'fanWar' && !show.seats.includes(0)
    const { screen, saved } = await mountShow('album-pull', { until, names: ['Ida', 'Bo', 'Liv'] })
    const [one, other] = saved.state.show.seats.map((seat) => ['Ida', 'Bo', 'Liv'][seat])
    expect(textOf('show')).toContain(`${one} against ${other} for 150 pops`)
    await press('show-go')
    await answer('open')
    expect(screen.last.show.along.results).toHaveLength(1)
  })
})

describe('in a show', () => {
  test('each result has its time, and then the places come with their prizes', async () => {
    const { screen, told } = await begin('comeback-date')
    await answer(5)
    await waitUntil(() => player.props.results.length === 1)
    await pass(showNamed('comeback-date').revealMs - 200)
    expect(told('showStep')).toHaveLength(1)
    await answer(4)
    await answer(3)
    await waitUntil(() => find('show-result'))

    const { scores } = screen.received.flatMap(({ events = [] }) => events).find(({ type }) => type === 'showJudged')
    const rows = [...find('show-places').children]
    const firstFirst = [...scores].sort((a, b) => b.score - a.score)
    expect(rows.map((row) => Number(row.querySelector('.pops').textContent))).toEqual(
      firstFirst.map(({ seat }) => prizeFor('round', scores, seat)),
    )
    expect(rows.map(({ style }) => style.animationDelay)).toEqual(['1800ms', '900ms', '0ms'])
    await strike('Escape')
    expect(find('show')).toBeNull()
  })

  test('what the line drops is sent again, and the step on screen goes on', async () => {
    const { screen, told } = await mountShow('dance-practice')
    const room = useRoom()
    const { request } = room
    const dropped = new Set()
    vi.spyOn(room, 'request').mockImplementation(async (message) => {
      if (dropped.has(message.type)) return request(message)
      dropped.add(message.type)
      if (message.type === 'showStep') await request(message).then(() => new Promise((done) => setTimeout(done, 500)))
      return 'offline'
    })
    await press('show-go')
    await nextTask()
    const { task } = player.props
    await pass(4000)
    expect(told('showStep')).toHaveLength(2)
    expect(player.props.task).toBe(task)
    await answer(task)
    expect(screen.last.show.show.performers[0].results).toEqual([{ length: task.length, right: task.length }])
  })

  test('a step that another page has seen is lost, and the next one is played', async () => {
    const { screen } = await mountShow('dance-practice')
    await press('show-go')
    await waitUntil(() => phase() === 'countdown')
    await screen.must({ type: 'showStep', show: screen.last.show.show.id, seat: 0, step: 0, page: '0'.repeat(16) })
    await waitUntil(() => find('show-note'))
    expect(textOf('show-note')).toContain('reloaded')
    await nextTask()
    expect(player.props.results).toMatchObject([{ right: 0 }])
  })

  test('nothing is sent once the time bar has run out', async () => {
    const { told } = await begin('album-pull')
    await pass(showNamed('album-pull').allowedMs(player.props.task) + 100)
    expect(player.props.task).toBeNull()
    player.emit('answer', 'open')
    await nextTask()
    expect(told('showAnswer')).toEqual([])
    expect(player.props.results).toHaveLength(1)
  })

  test('a calm step that an earlier page began has only the time that is left', async () => {
    const { screen } = await mountShow('comeback-date', { seats: ['owner', keyOf('Ida'), 'easy'] })
    await screen.host.enter('Ida', { room: screen.room.id })
    await press('show-go')
    await waitUntil(() => phase() === 'countdown')
    await screen.must({ type: 'showStep', show: screen.last.show.show.id, seat: 0, step: 0, page: '0'.repeat(16) })
    await nextTask()
    expect(document.querySelector('.time').getAttribute('aria-label')).toBe('12 seconds left')
    await pass(10_800)
    expect(player.props.isClosing).toBe(false)
    await pass(300)
    expect(player.props.isClosing).toBe(true)
  })

  test('nobody is said to be waited for, however long it takes', async () => {
    const { screen } = await mountShow('album-pull', { seats: ['owner', keyOf('Ida'), 'easy'] })
    await screen.host.enter('Ida', { room: screen.room.id })
    const { wait } = effectScope().run(useWaitingBanners)
    await press('show-try')
    await pass(50_000)
    expect(phase()).toBe('ready')
    expect(wait(useRoom().view)).toEqual([])
  })

  test('at instant speed the places come as a notice', async () => {
    await mountShow('album-pull', { names: ['Ida', 'Bo', 'Liv'] }, { settings: { speed: 'instant' } })
    await press('show-out')
    await waitUntil(() => !find('show'))
    expect(useNotices().shown.map(({ text }) => text)).toEqual([expect.stringMatching(/^Album pull is over: .*Ida/)])
  })

  test('progress goes out five times a second, and the last of it too', async () => {
    const { told } = await begin('album-pull')
    let count = 0
    await drum(() => player.emit('progress', [++count]), 50, 20)
    await pass(300)
    expect(told('showProgress').length).toBeLessThanOrEqual(6)
    expect(told('showProgress').at(-1).progress).toEqual([50])
  })

  test('a pause begins it anew', async () => {
    await begin('album-pull')
    await press('game-menu')
    await press('menu-pause')
    expect(textOf('show')).toContain('begins anew')
    await press('do-resume')
    expect(phase()).toBe('ready')
  })

  test('people at one screen pass it on, and see no pick of the other', async () => {
    const { told } = await mountShow('comeback-date', {
      seats: ['owner', 'owner', 'easy'],
      names: ['Ida', 'Bo', 'Liv'],
    })
    await press('show-go')
    for (const [name, week] of Object.entries({ Ida: 5, Bo: 4 })) {
      await waitUntil(() => phase() === 'handover', 3000)
      expect(textOf('show')).toContain(`Pass the screen to ${name}`)
      expect(textOf('show')).toContain(name === 'Ida' ? 'no peeking' : 'everybody may look')
      expect(find('pad')).toBeNull()
      await pass(500)
      await press('show-take-over')
      await answer(week)
    }
    expect(told('showAnswer')).toMatchObject([
      { seat: 0, answer: 5 },
      { seat: 1, answer: 4 },
    ])
  })

  test('every tap counts and no shortcut does, and a finger that keeps going presses nothing afterwards', async () => {
    await begin('album-pull', {}, { layout: 'laptop', settings: { speed: 'instant' } })
    player.taps = 0
    const spot = middleOf(find('pad'))
    await drum(() => tap(spot), 6, 60)
    await strike('Digit2')
    expect(player.taps).toBe(6)

    while (find('show')) {
      if (find('pad') && player.props.task) player.emit('answer', 'keep')
      await drum(() => tap(spot), 1, 100)
    }
    const clicks = vi.fn()
    document.body.addEventListener('click', clicks)
    await drum(() => tap(spot), 5, 100)
    expect([clicks.mock.calls, find('inspector')]).toEqual([[], null])
    await pass(1000)
    await tap(spot)
    expect(clicks).toHaveBeenCalledOnce()
  })
})

test('the menu turns calm shows on', async () => {
  const { screen } = await mountShow('album-pull')
  await press('game-menu')
  find('calm-shows').click()
  await pass(100)
  expect(screen.room.calmShows).toBe(true)
})
