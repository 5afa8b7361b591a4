// @vitest-environment happy-dom
import { expect, test } from 'vitest'
import { pass, press, RESTED_MS } from '../support/hands'
import { find, mountGame } from '../support/mounted-game'

const GAME = {
  seats: ['owner', 'normal'],
  names: ['Freja', 'Tofuu'],
  until: ({ round, turn }) => round === 2 && turn.seat === 0,
}

test('the owner allows a latecomer at a table that stays as it is, and the log keeps the bot’s past', async () => {
  const { host, saved } = await mountGame(GAME, { layout: 'laptop' })
  const table = find('table')
  const caption = () => document.querySelector('.turn-words').textContent
  expect(caption()).toContain('Tofuu')
  const Liv = await host.enter('Liv', { room: saved.room })
  await Liv.must({ type: 'claimSeat', player: Liv.room.players[1].id, name: 'Liv' })
  await pass(RESTED_MS)
  expect(find('banner-claim').textContent).toMatch(/Liv \(number \d\d\) asks to take over from the bot Tofuu/)
  await press('do-allow')
  await pass(RESTED_MS)

  expect(Liv.seats).toEqual([1])
  expect(find('table')).toBe(table)
  expect(caption()).not.toContain('Liv')
  const plain = ({ textContent }) => textContent.replace(/\p{Bidi_Control}/gu, '').trim()
  const [latest, ...earlier] = [...find('log').querySelectorAll('li')].map(plain)
  expect([plain(find('notice')), latest]).toEqual(Array(2).fill('Liv takes over from the bot Tofuu.'))
  expect(earlier.join()).toContain('Tofuu')
  expect(earlier.join()).not.toContain('Liv')
})
