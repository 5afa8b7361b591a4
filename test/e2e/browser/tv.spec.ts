import { newKey } from '../../support/client'
import { expectAccessible, settle } from './support/checks'
import { debtWithChoices, joinAsRival, MOGUL, PLAIN_PARTY } from './support/deals'
import { expect, test } from './support/fixtures'
import { chooseInMenu, hostRoom, playMove, primary, resumeSave, takeSeat } from './support/steps'
import { sitDown } from './support/table'
import { expectApart, expectReadFromTheSofa, FULL_HD, holdMoments, stageGame, UHD } from './support/tv'

const TV = { viewport: FULL_HD, reducedMotion: 'reduce' }
const has = (events, type, fits = () => true) => events.some((event) => event.type === type && fits(event))
const isSeen = (element) => element.checkVisibility({ opacityProperty: true })

async function watch({ host, openOwner }, upTo, game, device) {
  const staged = stageGame(host, upTo, game)
  const tv = await openOwner({ ...TV, before: (page) => page.addInitScript(holdMoments), ...device })
  await resumeSave(tv)
  await staged.arrive()
  await expect(tv.getByTestId('banner-awaited')).toBeHidden()
  return { tv, ...staged }
}

test('a rent that hurts fills the stage of a late game, moves the standings and is cleared', async ({
  host,
  openOwner,
}) => {
  test.slow()
  const hurts = ({ round, players }, events) =>
    round > 15 && has(events, 'rentPaid', ({ seat, pops }) => seat === 1 && pops > 300 && players[1].pops < pops)
  const { tv, guests, saved, play } = await watch({ host, openOwner }, hurts)
  const guesses = ['low', 'seven', 'high']
  for (const [index, guess] of guesses.entries()) {
    await guests[index + 2].must({ type: 'guess', game: guests[0].update.game, roll: saved.state.rolls, guess })
  }
  await expect(tv.locator('.crowd .guess')).toHaveText([/2–6/, /7/, /8–12/])
  await expectReadFromTheSofa(tv, [UHD, FULL_HD])

  await play()
  const { pops } = guests[1].update.events.find(({ type }) => type === 'rentPaid')
  await expect(tv.getByTestId('moment')).toHaveAttribute('data-size', 'full')
  await expect(tv.getByTestId('moment')).toContainText(String(pops))
  await expect(tv.locator('.crowd .won')).toHaveCount(1)
  const worths = (await tv.locator('.worth').allTextContents()).map((text) => Number(text.replace(/\D/g, '')))
  expect(worths).toEqual([...worths].sort((one, other) => other - one))
  await expect(tv.getByTestId('tv-standings').getByRole('listitem').first().getByLabel('In the lead')).toBeVisible()
  await expect(tv.getByTestId('tv-invite')).toContainText(guests[0].room.invite.code)
  await expectReadFromTheSofa(tv, [UHD])
  await expectAccessible(tv)
  await expectReadFromTheSofa(tv)
  await expectAccessible(tv)

  await tv.evaluate(() => window.endMoments())
  await expect(tv.getByTestId('moment')).toBeHidden()
  await expect(async () => {
    await guests[4].must({ type: 'wave' })
    await expect(tv.locator('.waving')).toHaveAttribute('data-seat', '4', { timeout: 1000 })
  }).toPass()
  await expect(tv.locator('.waving')).toHaveCount(0)

  await guests[1].close()
  await expect(tv.getByTestId('tv-nudge')).toContainText('Anne-Sofie Østergård')
  await expectReadFromTheSofa(tv)
  await expectAccessible(tv)
  await tv.getByTestId('game-menu').click()
  await tv.getByTestId('menu-pause').click()
  await expect(tv.getByTestId('tv-paused')).toBeVisible()
  await expectReadFromTheSofa(tv)
  await expectAccessible(tv)
})

const PANELS = {
  'tv-bias': [PLAIN_PARTY, (_, events) => has(events, 'turnStarted', ({ seat }) => seat === 1)],
  offer: [PLAIN_PARTY, (_, events) => has(events, 'offerOpened', ({ seat }) => seat === 1)],
  auction: [PLAIN_PARTY, ({ auction }) => auction?.bidder === 1],
  debt: [MOGUL, (_, events) => has(events, 'debtOpened', ({ seat }) => seat === 1)],
  'open-offer': [MOGUL, (_, events) => has(events, 'tradeProposed', ({ to }) => to === 1)],
}

for (const [panel, [rules, upTo]] of Object.entries(PANELS)) {
  test(`the TV's ${panel} is read from the sofa`, async ({ host, openOwner }) => {
    const { tv, play } = await watch({ host, openOwner }, upTo, { rules }, { language: 'da' })
    await play()
    await expect(tv.getByTestId(panel)).toBeVisible()
    await expectReadFromTheSofa(tv, [UHD, FULL_HD])
    await expectAccessible(tv)
  })
}

test('the TV’s finale holds seven awards and face-down cards, and its replay gives way to a rematch', async ({
  host,
  openOwner,
  openDevice,
}) => {
  const lastRoll = ({ lastRound, turn, auction }, events) =>
    lastRound && turn?.seat === 5 && has(events, 'diceRolled') && !turn.rollDue && turn.offer === null && !auction
  const unhurried = { settings: { speed: 'normal' } }
  const { tv, guests, saved, play } = await watch({ host, openOwner }, lastRoll, { rules: PLAIN_PARTY }, unhurried)
  const { game } = guests[5].update
  for (const guess of ['low', 'seven', 'high']) {
    const watcher = await joinAsRival(host, saved, newKey())
    await watcher.must({ type: 'nameFan', name: `Team ${guess}` })
    await watcher.must({ type: 'guess', game, roll: saved.state.rolls, guess })
  }
  await play()
  const { prompt, state } = guests[5].update
  await guests[5].must({ type: 'command', game, prompt, seat: 5, command: { type: 'endTurn' } })
  await expect(tv.getByTestId('build-up')).toHaveText(/Who wins/)
  await expectReadFromTheSofa(tv)
  await tv.keyboard.press('Escape')
  const right = ['low', 'seven', 'high'][1 + Math.sign(state.dice[0] + state.dice[1] - 7)]
  const awards = tv.getByTestId('awards').getByRole('listitem')
  await expect(awards.filter({ hasText: 'Mind reader' })).toContainText(`Team ${right}`)
  await expect(awards).toHaveCount(7)
  await expect(tv.getByTestId('tonight')).toBeVisible()
  await settle(tv)
  const shelf = awards.or(tv.getByTestId('awards').getByRole('heading', { level: 2 }))
  await expectApart(shelf, tv.getByText('was the last'), ...['tonight', 'standings'].map((id) => tv.getByTestId(id)))
  await expect.poll(() => tv.getByTestId('rematch').evaluate(isSeen)).toBe(false)
  await expectReadFromTheSofa(tv, [UHD, FULL_HD])
  await expectAccessible(tv)

  await tv.getByTestId('open-cards').dispatchEvent('click')
  await expect.poll(() => tv.getByTestId('rematch').evaluate(isSeen)).toBe(false)
  for (let card = 0; card < 6; card++) expect(await tv.getByTestId('turn-card').nth(card).evaluate(isSeen)).toBe(true)
  await expectReadFromTheSofa(tv)

  const seatless = await openDevice(guests[0].room.invite.link, TV)
  await seatless.getByTestId('watch-replay').click()
  await expect(seatless.getByTestId('replay')).toBeVisible()
  await tv.getByTestId('rematch').click()
  await expect(seatless.getByTestId('tv-standings')).toBeVisible()
  await expect(seatless.getByTestId('replay')).toBeHidden()
})

test('the awards come one by one, can be skipped, and leave nobody out', async ({ host, openOwner }) => {
  const device = {
    viewport: { width: 1366, height: 768 },
    settings: { speed: 'normal' },
    before: (blank) => blank.clock.install(),
  }
  const { page, saved } = await sitDown(
    { host, openOwner },
    { rules: PLAIN_PARTY, until: ({ outcome }) => outcome },
    device,
  )
  const names = page.getByTestId('awards').locator('bdi:visible')
  await expect(page.locator('.sealed').first()).toBeVisible()
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000)
  const sealed = await page.locator('.sealed').count()
  await page.clock.runFor(2400)
  await expect(page.locator('.sealed')).toHaveCount(sealed - 1)
  await page.getByTestId('all-awards').dispatchEvent('click')
  await expect(page.locator('.sealed')).toHaveCount(0)
  await expect.poll(async () => new Set(await names.allTextContents()).size).toBe(saved.state.players.length)
})

function countNotes() {
  window.notes = 0
  window.OscillatorNode = class extends OscillatorNode {
    start(when) {
      window.notes++
      super.start(when)
    }
  }
}

test('a phone leaves the shared sounds to one that can be heard', async ({ openOwner, openPhone, openDevice }) => {
  const owner = await openOwner()
  const link = await hostRoom(owner, 'Freja')
  const heard = {}
  async function before(page) {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => (heard.tv = JSON.parse(payload).room?.tv ?? heard.tv)),
    )
    await page.addInitScript(countNotes)
  }
  const phone = await openPhone(link, { before, settings: { muted: false, layout: 'tv' } })
  await takeSeat(phone, 'Oscar')
  await owner.getByTestId('start-game').click()
  await expect(phone.getByTestId('table')).toBeVisible()

  // To the page, a test's own look at it counts as a gesture.
  const untouched = (page) =>
    page.addInitScript(() => Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } }))
  const listening = (page) => Promise.all([untouched(page), page.addInitScript(countNotes)])
  const tv = await openDevice(link, { ...TV, before: listening, settings: { muted: false } })
  await expect(tv.getByTestId('tv-silent')).toBeVisible()
  await expectReadFromTheSofa(tv)
  await expect.poll(() => heard.tv).toBe('silent')
  await tv.keyboard.press('x')
  await expect(tv.getByTestId('tv-silent')).toBeHidden()
  await expect.poll(() => heard.tv).toBe('elsewhere')

  async function notesOfAReaction() {
    const before = await phone.evaluate(() => window.notes)
    await owner.getByTestId('react').click()
    await owner.getByTestId('react-fire').click()
    await expect(phone.getByTestId('reaction-bubble')).toBeVisible()
    await expect(phone.getByTestId('reaction-bubble')).toBeHidden()
    return (await phone.evaluate(() => window.notes)) - before
  }
  expect(await notesOfAReaction()).toBe(0)
  const beforeTheRoll = await tv.evaluate(() => window.notes)
  await playMove(owner)
  await expect.poll(() => tv.evaluate(() => window.notes), 'at instant speed too').toBeGreaterThan(beforeTheRoll)
  await tv.close()
  await expect.poll(() => heard.tv).toBe('none')
  await expect.poll(notesOfAReaction).toBeGreaterThan(0)
})

test('a player can choose the TV, play on it, find it again after a reload and go back', async ({
  host,
  openOwner,
}) => {
  const { page } = await sitDown({ host, openOwner }, {}, TV)
  await expect(page.getByTestId('log')).toBeVisible()
  await page.getByTestId('tv-button').click()
  await page.reload()
  await expect(page.getByTestId('tv-standings')).toBeVisible()
  await expect(page.getByTestId('log')).toHaveCount(0)
  await expect(primary(page)).toBeInViewport({ ratio: 1 })
  await expectAccessible(page)
  expect(await playMove(page)).toBe('roll')
  await page.getByTestId('tv-off').click()
  await expect(page.getByTestId('log')).toBeVisible()
})

test('a player at a TV is told what a debt would sell, and a first tap only shows the controls', async ({
  host,
  openOwner,
}) => {
  const game = { rules: MOGUL, seats: ['owner', 'normal', 'normal', 'normal'], until: debtWithChoices }
  const device = { ...TV, hasTouch: true, isMobile: true, settings: { layout: 'tv' } }
  const { page } = await sitDown({ host, openOwner }, game, device)
  await expect(primary(page)).toHaveAttribute('data-action', 'raise')
  await expect(page.getByTestId('raise-plan')).toBeInViewport({ ratio: 1 })

  await expect(page.getByTestId('tv-controls')).toHaveCSS('opacity', '0')
  const { x, y, width, height } = await page.getByTestId('tv-off').boundingBox()
  await page.touchscreen.tap(x + width / 2, y + height / 2)
  await expect(page.getByTestId('tv-controls')).toHaveCSS('opacity', '1')
})

test('the controls leave the invite and the standings whole, and fade although the keyboard was last in them @full', async ({
  host,
  openOwner,
}) => {
  const device = { language: 'da', settings: { layout: 'tv' } }
  const { tv } = await watch({ host, openOwner }, ({ round }) => round === 2, {}, device)
  const controls = tv.getByTestId('tv-controls')
  await tv.getByTestId('game-menu').click()
  await tv.keyboard.press('Escape')
  await expect(controls).toHaveCSS('opacity', '0')
  for (const [width, height] of [
    [1920, 1080],
    [1366, 768],
    [1280, 720],
    [1024, 768],
    [960, 540],
  ]) {
    await tv.setViewportSize({ width, height })
    await settle(tv)
    await expectApart(controls, tv.getByTestId('tv-invite'), tv.getByTestId('tv-standings').getByRole('listitem'))
    await expect(tv.getByTestId('game-menu')).toBeInViewport({ ratio: 1 })
  }
  await expectAccessible(tv)
})

test('an auction waits while paused, counts the bidders whose names would not fit, and names the last two', async ({
  host,
  openOwner,
}) => {
  const fiveBidders = ({ auction }) => auction?.bid === null && auction.passed.length === 0 && auction.passed.push(5)
  const names = ['Freja', 'Oscar', 'Mormor', 'Valdemar', 'Mathilde', 'Bo']
  const game = { rules: { ...PLAIN_PARTY, startingPops: 10_000 }, names, stopShort: false }
  const { guests, arrive } = stageGame(host, fiveBidders, game)
  const tv = await openOwner({ ...TV, language: 'da' })
  await resumeSave(tv)
  await chooseInMenu(tv, 'pause')
  await expect(tv.getByTestId('tv-paused')).toBeVisible()
  const headline = tv.getByTestId('turn-banner')
  await expect(headline).toContainText('Auktionen venter')

  await tv.getByTestId('do-resume').click()
  await arrive()
  await expect(headline).toContainText('5 kan byde')
  for (const seat of [4, 3, 2]) expect(await guests[seat].play(seat, { type: 'pass' })).toBe('done')
  await expect(headline).toContainText(/Freja.* og .*Oscar.* kan byde/)
})

test('an idle lobby becomes a poster, and the controls of a TV come with the pointer @full', async ({
  openOwner,
  openPhone,
}) => {
  const tv = await openOwner({ ...TV, before: (page) => page.clock.install() })
  const phone = await openPhone(await hostRoom(tv))
  await takeSeat(phone, 'Anne-Sofie Østergård')
  await tv.getByTestId('add-bot').click()
  await expect(async () => {
    await tv.clock.fastForward(16_000)
    await expect(tv.getByTestId('tv-lobby')).toContainText('Anne-Sofie Østergård', { timeout: 1000 })
  }).toPass()
  await expectReadFromTheSofa(tv, [UHD, FULL_HD])
  await expect(tv.getByTestId('add-bot')).toBeFocused()
  await tv.keyboard.press('Space')
  await expect(tv.getByTestId('tv-lobby')).toBeHidden()

  await tv.getByTestId('start-game').click()
  await playMove(phone)
  await expect(tv.getByTestId('turn-banner')).toContainText('Anne-Sofie')
  await expect(tv.getByTestId('tv-standings').getByRole('listitem')).toHaveCount(2)
  await expect(tv.getByTestId('tv-controls')).toHaveCSS('opacity', '0')
  await expect(primary(tv)).toHaveCount(0)
  await tv.mouse.move(50, 50)
  await expect(tv.getByTestId('tv-controls')).toHaveCSS('opacity', '1')
})
