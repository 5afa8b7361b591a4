import { standardBoard } from '../../../src/engine/board/standard-board'
import { raisePlan } from '../../../src/engine/raise-plan'
import { holdingsOf } from '../../../src/engine/state'
import { expectAccessible } from './support/checks'
import { debtWithChoices, expectFitsAndReads, MOGUL } from './support/deals'
import { expect, test } from './support/fixtures'
import { inSight, primary } from './support/steps'
import { expectHostsState, sitDown } from './support/table'
import { expectToFit } from './support/table-fit'

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true }
const IN_DEBT = { rules: MOGUL, seats: ['owner', 'normal', 'normal', 'normal'], until: debtWithChoices }

const missingIn = ({ debt, players }) => debt.due - players[0].pops
const groupOf = (state, isIt) => holdingsOf(state, 0).find(isIt).tile
const isBare = ({ level, mortgaged }) => level === 0 && !mortgaged

test('one tap raises a debt at the least loss, and a second does nothing more', async ({ host, openOwner }) => {
  const { page, heard, saved } = await sitDown({ host, openOwner }, IN_DEBT, { settings: { speed: 'normal' } })
  const plan = raisePlan({ board: standardBoard(), rules: MOGUL, state: saved.state }, 0)
  await expect(page.getByTestId('debt')).toContainText(`${missingIn(saved.state).toLocaleString('en')} pops missing`)
  await expect(page.getByTestId('raise-plan')).toContainText(standardBoard().tiles[plan.commands[0].tile].name)
  await expect(primary(page)).toHaveAttribute('data-action', 'raise')
  await primary(page).dblclick({ delay: 150 })

  await expect(primary(page)).toHaveAttribute('data-action', /roll|endTurn/)
  await expectHostsState(page, heard)
  expect(heard.update.moves).toBe(saved.moves + plan.commands.length)
  expect(heard.update.state.players[0].pops).toBe(plan.raised - missingIn(saved.state))
})

test('a debt is raised by hand on a phone, from the list or from a tile', async ({ host, openOwner }) => {
  const { page, heard, saved } = await sitDown({ host, openOwner }, IN_DEBT, SMALL_PHONE)
  const [bare, built] = [groupOf(saved.state, isBare), groupOf(saved.state, ({ level }) => level > 0)]
  await page.getByRole('button', { name: 'By hand' }).tap()
  await (await inSight(page.getByTestId(`sell-${built}`))).tap()
  await expect.poll(() => heard.update.events[0]).toMatchObject({ type: 'levelSold', tile: built })
  await expect(page.getByTestId('offer-reminder')).toContainText(missingIn(heard.update.state).toLocaleString('en'))
  await expectAccessible(page)

  await page.getByTestId(`tile-${bare}`).tap()
  await (await inSight(page.getByTestId(`mortgage-${bare}`))).tap()
  await expect(page.getByTestId('inspector')).toContainText('Mortgaged: no rent')
  await expect(page.getByTestId(`tile-${bare}`)).toHaveAccessibleName(/rent 0 pops. Mortgaged/)
})

test('in their own turn a player mortgages and redeems, and a double click does one thing', async ({
  host,
  openOwner,
}) => {
  const hasSpareGroup = (state) =>
    state.turn?.seat === 0 &&
    !state.turn.rollDue &&
    state.turn.offer === null &&
    !state.auction &&
    !state.debt &&
    state.players[0].pops > 500 &&
    holdingsOf(state, 0).some(isBare)
  const { page, heard, saved } = await sitDown({ host, openOwner }, { ...IN_DEBT, until: hasSpareGroup })
  const tile = groupOf(saved.state, isBare)
  await page.getByTestId('mode-raise').click()
  await expect(page.getByTestId(/^build-on-/)).toHaveCount(0)
  await (await inSight(page.getByTestId(`mortgage-${tile}`))).click()
  await expect(page.getByTestId(`mortgaged-${tile}`)).toBeVisible()

  await page.getByTestId('mode-spend').click()
  await page.getByTestId(`redeem-${tile}`).dblclick({ delay: 150 })
  await expect(page.getByTestId(`build-${tile}`)).toBeEnabled()
  expect(heard.update.moves).toBe(saved.moves + 2)
  expect(heard.update.state.groups[tile]).toEqual({ owner: 0, level: 0 })
})

test('a debt fits every screen @full', async ({ host, openOwner }) => {
  const { page } = await sitDown({ host, openOwner }, IN_DEBT, { language: 'da' })
  await expectFitsAndReads(page, [primary(page), page.getByTestId('debt').getByRole('heading')])
  await expectToFit(page, SMALL_PHONE.viewport)
  await page.getByTestId('show-groups').click()
  await expectToFit(page, SMALL_PHONE.viewport, [primary(page), page.getByTestId('offer-reminder')])
})
