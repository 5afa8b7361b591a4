import { standardBoard } from '../../../src/engine/board/standard-board'
import { rentFor } from '../../../src/engine/rules/rent'
import { isDoubled } from '../../../src/engine/rules/sets'
import { expectFitsAndReads, PLAIN_PARTY } from './support/deals'
import { expect, test } from './support/fixtures'
import { primary } from './support/steps'
import { expectHostsState, sitDown } from './support/table'

const board = standardBoard()
const seats = ['owner', 'normal', 'normal']

/** A moment is brief, so the page notes each as it appears. */
async function noteMoments(page) {
  await page.evaluate(() => {
    window.moments = {}
    new MutationObserver(() => {
      const moment = document.querySelector('[data-testid="moment"]')
      if (moment) window.moments[moment.dataset.moment] = moment.textContent
    }).observe(document.body, { childList: true, subtree: true })
  })
  return () => page.evaluate(() => window.moments)
}

test('a completed set is celebrated, and its tiles show the doubled rent', async ({ host, openOwner }) => {
  const until = (state, _, [event]) =>
    event.type === 'groupBought' && event.seat === 0 && isDoubled({ board, rules: PLAIN_PARTY, state }, event.tile)
  const { page, saved } = await sitDown({ host, openOwner }, { rules: PLAIN_PARTY, seats, until, stopShort: true })
  const moments = await noteMoments(page)
  const number = saved.state.turn.offer
  await expect(page.getByTestId('offer')).toContainText('Would complete your set!')
  await primary(page).click()
  await expect.poll(moments).toMatchObject({ set: expect.stringMatching(/Whole set!.*Freja/) })

  const [tile, rent] = [page.getByTestId(`tile-${number}`), 2 * rentFor(board.tiles[number], 0)]
  await expect(tile).toHaveAccessibleName(new RegExp(`rent ${rent} pops. Whole set: double rent`))
  await expect(tile.locator('..').getByTestId('set-badge')).toBeVisible()
  // Its lower half is the Build button.
  await tile.click({ position: { x: 24, y: 12 } })
  await expect(page.getByTestId('inspector')).toContainText('the rent is doubled')
  await expectFitsAndReads(page, [primary(page)])
})

test('a comeback is foretold at Start, and celebrated when it pays', async ({ host, openOwner }) => {
  let paid
  const until = (_state, _move, events) =>
    (paid = events.find(({ type, seat, pops }) => type === 'comebackPaid' && seat === 0 && pops > 1))
  const game = { rules: PLAIN_PARTY, seats, until, stopShort: true }
  const { page, heard } = await sitDown({ host, openOwner }, game, { settings: { speed: 'normal' } })
  const moments = await noteMoments(page)
  await page.getByTestId('tile-0').click()
  await expect(page.getByTestId('inspector')).toContainText(`Comeback: ${paid.pops} pops extra`)
  await primary(page).click()
  await expect.poll(moments).toMatchObject({ comebackPaid: expect.stringContaining(`${paid.pops} pops extra`) })
  await expectHostsState(page, heard)
})
