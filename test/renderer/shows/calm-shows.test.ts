// @vitest-environment happy-dom
import { enableAutoUnmount, mount } from '@vue/test-utils'
import { createPinia } from 'pinia'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { playTune } from '../../../src/renderer/kit/sound/sound'
import AlbumPlayer from '../../../src/shows/album-pull/screen/Player.vue'
import ComebackPlayer from '../../../src/shows/comeback-date/screen/Player.vue'
import ComebackTv from '../../../src/shows/comeback-date/screen/Tv.vue'
import { watchingMs } from '../../../src/shows/dance-practice/dance-practice'
import DancePlayer from '../../../src/shows/dance-practice/screen/Player.vue'
import { pass, strike } from '../../support/hands'

vi.mock('../../../src/renderer/kit/sound/sound', () => ({ playTune: vi.fn() }))
enableAutoUnmount(afterEach)
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] }))
afterEach(() => void vi.useRealTimers())

const mounted = (component, props) =>
  mount(component, { props, attachTo: document.body, global: { plugins: [i18n, createPinia()] } })
const playing = (component, task) => mounted(component, { task, results: [], performers: [] })
const answersOf = (player) => (player.emitted('answer') ?? []).map(([answer]) => answer)
const part = (player, testid) => player.get(`[data-testid="${testid}"]`)

describe('Dance practice', () => {
  const ROW = ['left', 'up', 'down']
  const KEYS = { left: 'ArrowLeft', up: 'KeyW', down: 'ArrowDown', right: 'KeyD' }
  const byKey = (_, move) => strike(KEYS[move])
  async function byTap(player, move) {
    await part(player, `move-${move}`).trigger('pointerdown')
    part(player, `move-${move}`).element.dispatchEvent(new MouseEvent('click', { detail: 1 }))
  }

  test('shows the row in order, and takes no move and tells nothing meanwhile', async () => {
    const player = playing(DancePlayer, ROW)
    const shown = new Set()
    for (let ms = 0; ms < watchingMs(ROW) - 100; ms += 100) {
      await byKey(player, 'left')
      await pass(100)
      shown.add(player.get('.dancer').attributes('data-pose'))
    }
    expect([...shown]).toEqual(['rest', ...ROW])
    expect([player.emitted('answer'), player.emitted('progress')]).toEqual([undefined, undefined])
  })

  test.each(Object.entries({ keyboard: byKey, tap: byTap }))('is danced by %s', async (_, dance) => {
    const player = playing(DancePlayer, ROW)
    await pass(watchingMs(ROW))
    for (const move of [...ROW, 'up']) await dance(player, move)
    expect(answersOf(player)).toEqual([ROW])
    expect(player.text()).toContain('Flawless!')
  })

  test('a mistake ends the row, and shows the right move', async () => {
    const player = playing(DancePlayer, ROW)
    await pass(watchingMs(ROW))
    for (const move of ['left', 'right', 'up']) await byKey(player, move)
    expect(answersOf(player)).toEqual([['left']])
    expect(player.get('.is-lit').attributes('aria-label')).toBe('Up')
  })

  test('half a row is handed in before the time is up', async () => {
    const player = playing(DancePlayer, ROW)
    await pass(watchingMs(ROW))
    await byKey(player, 'left')
    await player.setProps({ isClosing: true })
    expect(answersOf(player)).toEqual([['left']])
  })
})

describe('Album pull', () => {
  const haul = (cards, state = 'open') => ({ number: 0, cards, state })
  const byKey = (_, choice) => strike(choice === 'open' ? 'Space' : 'KeyS')
  const byTap = (player, choice) => part(player, choice === 'open' ? 'open-album' : 'keep-haul').trigger('click')

  test.each(Object.entries({ keyboard: byKey, tap: byTap }))(
    'is played by %s, once a step, and an empty haul cannot be kept',
    async (_, choose) => {
      const player = playing(AlbumPlayer, haul([]))
      for (const choice of ['keep', 'open', 'open']) await choose(player, choice)
      await player.setProps({ task: null, results: [haul([8])] })
      await pass(1300)
      await player.setProps({ task: haul([8]) })
      expect(player.text()).toContain('Duplicate risk: 1 in 10')
      expect(part(player, 'keep-haul').text()).toBe('Stop and keep 5')
      await choose(player, 'keep')
      expect(answersOf(player)).toEqual(['open', 'keep'])
    },
  )

  test('the points wait for the card to come out', async () => {
    const player = mounted(AlbumPlayer, { task: null, results: [haul([8])], performers: [] })
    await player.setProps({ results: [haul([8]), haul([8, 8], 'spoilt')] })
    expect(player.get('.steps li').text()).toBe('5')
    await pass(600)
    expect(player.get('.steps li').text()).toBe('0')
  })
})

describe('Comeback date', () => {
  async function byKey(_, week) {
    await strike(`Digit${week}`)
    await strike('Enter')
  }
  async function byTap(player, week) {
    await part(player, `week-${week}`).trigger('click')
    await part(player, 'seal-week').trigger('click')
  }

  test.each(Object.entries({ keyboard: byKey, tap: byTap }))(
    'a pick by %s leaves no trace on the screen or in the sound',
    async (_, pick) => {
      const traces = []
      for (const week of [2, 5]) {
        playTune.mockClear()
        const player = playing(ComebackPlayer, { factor: 1 })
        await pick(player, week)
        expect(answersOf(player)).toEqual([week])
        traces.push([player.html(), [...playTune.mock.calls], player.emitted('progress')])
        player.unmount()
      }
      expect(traces[0]).toEqual(traces[1])
    },
  )

  test('a week that was picked but not locked is handed in at the last moment', async () => {
    const player = playing(ComebackPlayer, { factor: 1 })
    await strike('Enter')
    await strike('Digit3')
    await strike('Digit4')
    await player.setProps({ isClosing: true })
    expect(answersOf(player)).toEqual([4])
  })

  test('the TV drops the tokens on their weeks, and then counts the points', async () => {
    const onStage = (releases) =>
      ['bunny', 'star', 'crown'].map((token, seat) => ({
        seat,
        token,
        name: token,
        status: 'waiting',
        results: releases.slice(seat, seat + 1),
      }))
    const tv = mounted(ComebackTv, { performers: onStage([]) })
    const scores = () => tv.findAll('.score').map((score) => score.text())
    const clash = { week: 5, points: 0 }
    await tv.setProps({ performers: onStage([clash, clash, { week: 4, points: 4 }]) })
    expect([4, 5].map((week) => part(tv, `week-${week}`).get('.sticker').text())).toEqual(['+4', 'Clash!'])
    expect(scores()).toEqual(['0', '0', '0'])
    await pass(2700)
    expect(scores()).toEqual(['0', '0', '4'])
  })
})
