import { shippedBoards } from '../../../src/engine/board/shipped-boards'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { Client, newKey } from '../../support/client'
import { KOREAN_GROUPS } from '../../support/korean-groups'
import { goesOutBy, writeSavedGame } from '../../support/late-game'
import { expectAccessible, expectNoOverflow, SIZES } from './support/checks'
import { joinAsRival, MOGUL } from './support/deals'
import { expect, test } from './support/fixtures'
import { chooseInMenu, hostRoom, leaveGame, playMove, primary, resumeSave, takeSeat } from './support/steps'
import { sitDown } from './support/table'
import { expectLargeTargets, expectToFit, LOW_LAPTOPS, setTextSize, SMALLEST_PHONE } from './support/table-fit'

const [SMALL_PHONE, PHONE] = SIZES
const NAMES = [
  'Marie-Louise Højgård',
  'Anne-Sofie Østergård',
  '민지 💜',
  'W'.repeat(20),
  'Mormor',
  'Anne-Marie Østergård',
]
const RIVAL = newKey()
const SEATS = ['owner', RIVAL, 'easy', 'hard', 'normal', 'easy']

const mood = (page) => page.getByTestId('table').getAttribute('data-mood')
const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height

function koreanBoard() {
  const board = standardBoard()
  const groups = board.tiles.filter(({ kind }) => kind === 'group')
  groups.forEach((group, index) =>
    Object.assign(group, { name: KOREAN_GROUPS[index], price: [1250, 12_500, 100_000][index % 3] }),
  )
  return board
}

test('every group and player has a name of their own on a phone, and every price fits', async ({ host, openOwner }) => {
  const boards = [...shippedBoards(), koreanBoard()]
  const until = ({ round, turn }) => round === 12 && turn.seat === 0
  for (const [seed, board] of boards.entries()) {
    writeSavedGame(host.dataDir, { board, names: NAMES, until, seed, rules: { startingPops: 10_000 } })
  }
  const page = await openOwner({ viewport: PHONE, language: 'da' })
  const seen = new Set()
  for (let left = boards.length; left > 0; left--) {
    await expect(page.getByTestId('saved-game')).toHaveCount(boards.length)
    await page.getByTestId('saved-game').last().click()
    for (const size of [SMALLEST_PHONE, SMALL_PHONE, PHONE]) {
      await expect(page.getByTestId('tile-1')).toBeVisible()
      await expectToFit(page, size)
      const names = await page.locator('.group .name').allTextContents()
      expect(new Set(names).size, names.join()).toBe(22)
      await expect(page.locator('.group .figure')).toHaveText(Array(22).fill(/^[\d.,]+k?$/))
      expect(new Set(await page.locator('.player .name').allInnerTexts()).size).toBe(6)
    }
    seen.add((await page.locator('.group .name').allTextContents()).join())
    await playMove(page)
    await leaveGame(page)
  }
  expect(seen.size).toBe(boards.length)
})

test('a turn, a question and waiting each have their own light and buzz, and no banner is cut off', async ({
  host,
  openOwner,
}) => {
  const before = (page) =>
    page.addInitScript(() => {
      window.buzzes = []
      navigator.vibrate = (pattern) => window.buzzes.push(pattern.length) > 0
    })
  const until = ({ round, turn }) => round === 9 && turn.seat === 0 && !turn.rollDue && turn.offer === null
  const leaverKey = newKey()
  const game = { seats: [...SEATS.slice(0, 5), leaverKey], names: NAMES, until }
  const { page, saved } = await sitDown({ host, openOwner }, game, {
    viewport: SMALL_PHONE,
    language: 'da',
    hasTouch: true,
    before,
  })
  const leaver = await Client.connect({ host: host.link.host }, { key: leaverKey })
  await leaver.must({ type: 'join', key: leaverKey, room: saved.room })
  const rival = await joinAsRival(host, saved, RIVAL)
  await expect.poll(() => mood(page)).toBe('turn')
  expect(await page.evaluate(() => window.buzzes.splice(0))).toContain(1)

  await playMove(page)
  await expect.poll(() => mood(page)).toBe('waiting')
  await expectAccessible(page)
  await expectLargeTargets(page)
  expect(await page.evaluate(() => window.buzzes)).toEqual([])

  await rival.must({ type: 'voteStop', game: rival.game.id, seat: 1, agree: true })
  await expect.poll(() => mood(page)).toBe('asked')
  await expect(page.getByTestId('turn-banner')).toHaveText('Din stemme')
  expect(await page.evaluate(() => window.buzzes)).toEqual([3])

  await chooseInMenu(page, 'pause')
  await leaver.close()
  await rival.until(() => rival.room.players[5].away)
  const key = newKey()
  const stranger = await Client.connect({ host: host.link.host }, { key })
  await stranger.must({ type: 'join', key, room: saved.room })
  await stranger.must({ type: 'claimSeat', player: rival.room.players[5].id })
  const answers = ['allow', 'agree', 'resume'].map((answer) => page.getByTestId(`do-${answer}`))
  for (const size of [SMALLEST_PHONE, SMALL_PHONE]) {
    await expectToFit(page, size, answers)
    for (const answer of answers) await answer.click({ trial: true })
    await expectLargeTargets(page)
  }
  await expectAccessible(page)

  await page.setViewportSize(SMALLEST_PHONE)
  await page.getByTestId('do-refuse').dblclick()
  await expect(page.getByTestId('do-decline')).toHaveAttribute('aria-disabled', 'false')
  expect(rival.room.stopVotes).toEqual([1])
})

test('a card names who drew it, keeps off the timer, and is gone when my turn comes', async ({ host, openOwner }) => {
  const drew = (events) => events.some(({ type, seat }) => type === 'cardDrawn' && seat === 1)
  const until = ({ round, turn }, _, events) => round > 8 && drew(events) && !turn.rollDue && turn.offer === null
  const game = { seats: ['owner', RIVAL], names: NAMES, until, rules: { timeLimit: 90, roundLimit: 100 } }
  const { page, saved } = await sitDown({ host, openOwner }, game, { viewport: SMALL_PHONE, language: 'da' })
  const rival = await joinAsRival(host, saved, RIVAL)
  await page.getByTestId('game-menu').click()
  await page.getByRole('dialog').getByTestId('turn-timer').selectOption({ index: 3 })
  await page.keyboard.press('Escape')

  const [card, timer] = ['drawn-card', 'turn-timer'].map((id) => page.locator('.stage').getByTestId(id))
  await expect(card).toContainText('Anne-Sofie')
  for (const size of [SMALLEST_PHONE, SMALL_PHONE]) {
    await expectToFit(page, size, [card, timer])
    const box = await timer.boundingBox()
    for (const other of [card, ...(await page.locator('[data-anchor^="token-"]').all())]) {
      expect(overlap(box, await other.boundingBox())).toBe(false)
    }
  }
  await rival.play(1, { type: 'endTurn' })
  await expect(page.getByTestId('turn-banner')).toContainText('Din tur')
  await expect(card).toBeHidden()
})

test('a card gives a small stage back to the dice when its turn is over', async ({ host, openOwner }) => {
  const drew = (events) => events.some(({ type, seat }) => type === 'cardDrawn' && seat === 1)
  const until = ({ turn }, _, events) => drew(events) && turn.seat === 1 && !turn.rollDue && turn.offer === null
  const game = { seats: ['owner', RIVAL, newKey()], until }
  const { page, saved } = await sitDown({ host, openOwner }, game, { viewport: SMALL_PHONE })
  const rival = await joinAsRival(host, saved, RIVAL)
  const [card, dice] = [page.locator('.stage').getByTestId('drawn-card'), page.locator('.stage .dice')]
  await expect(card).toBeVisible()
  expect(await rival.play(1, { type: 'endTurn' })).toBe('done')
  await expect(card).toBeHidden()
  await expect(dice).toBeVisible()
})

test('going out says why, by how much and in what place', async ({ host, openOwner }) => {
  let rent
  function until(state, move, events) {
    rent = events.findLast(({ type }) => type === 'rentPaid')
    return goesOutBy('knockout')(state, move, events) && !state.players[1].bankrupt
  }
  const { page, saved } = await sitDown({ host, openOwner }, { seats: SEATS, names: NAMES, rules: MOGUL, until })
  await joinAsRival(host, saved, RIVAL)
  const exit = page.getByTestId('exit')
  const place = 1 + saved.state.players.filter(({ bankrupt }) => !bankrupt).length
  await expect(exit).toContainText(new RegExp(`${place}\\w\\w of 6`))
  await expect(exit).toContainText(`You are out. ${rent.due - rent.pops} pops short.`)
  await expect(exit).toContainText(`${rent.due} pops in rent for ${standardBoard().tiles[rent.tile].name}`)
  for (const size of [...LOW_LAPTOPS, SMALLEST_PHONE]) await expectToFit(page, size, [exit.getByRole('heading')])
  await expectAccessible(page)
  await exit.getByRole('button').click()
  await expect(exit).toBeHidden()
})

test('Roll stays on the screen at 200 % zoom, and the table follows the size of the text', async ({
  host,
  openOwner,
}) => {
  writeSavedGame(host.dataDir, { names: NAMES })
  const page = await openOwner({ language: 'da' })
  await resumeSave(page)
  for (const { width, height } of [...SIZES, ...LOW_LAPTOPS]) {
    await page.setViewportSize({ width: width / 2, height: height / 2 })
    await expect(primary(page), `${width} × ${height}`).toBeInViewport({ ratio: 1 })
  }
  for (const size of LOW_LAPTOPS) {
    await expectToFit(page, size, [primary(page), page.locator('[data-anchor="groups"] li').nth(1)])
  }

  const adviceSize = () => page.getByTestId('advice').evaluate((text) => parseFloat(getComputedStyle(text).fontSize))
  const usual = new Map()
  for (const size of [SMALL_PHONE, PHONE, LOW_LAPTOPS[1]]) {
    await expectToFit(page, size)
    usual.set(size, await adviceSize())
  }
  await setTextSize(page, 150)
  for (const [size, before] of usual) {
    await page.setViewportSize(size)
    await expect.poll(adviceSize).toBeGreaterThan(before * 1.15)
    await expect(primary(page)).toBeInViewport({ ratio: 1 })
    await expectNoOverflow(page)
  }
  await expectAccessible(page)
})

test('a low laptop that only shows the board has the remote above the fold', async ({ openOwner, openPhone }) => {
  const page = await openOwner({ language: 'da', viewport: { width: 1366, height: 650 } })
  await takeSeat(await openPhone(await hostRoom(page)), 'Anne-Sofie Østergård')
  await expect(page.getByTestId('lend-remote')).toBeInViewport({ ratio: 1 })
})

test('on a low laptop Add a bot is above the fold, and a seat has buttons for a finger', async ({ openOwner }) => {
  const page = await openOwner({ language: 'da' })
  await page.getByTestId('host-game').click()
  async function expectAboveTheFold() {
    for (const size of LOW_LAPTOPS) {
      await page.setViewportSize(size)
      await page.evaluate(() => scrollTo(0, 0))
      await expect(page.getByTestId('add-bot')).toBeInViewport({ ratio: 1 })
      await expectNoOverflow(page)
    }
  }
  for (let bots = 1; bots <= 3; bots++) {
    await page.getByTestId('add-bot').click()
    await expect(page.getByTestId('seat')).toHaveCount(bots)
  }
  await expectAboveTheFold()
  await takeSeat(page, NAMES[0])
  await expectAboveTheFold()
  await page.setViewportSize(SMALLEST_PHONE)
  await expectNoOverflow(page)
  await expectLargeTargets(page, page.getByTestId('seat'))
  await expectAccessible(page)
})
