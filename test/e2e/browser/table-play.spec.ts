import { standardBoard } from '../../../src/engine/board/standard-board'
import { buildCost } from '../../../src/engine/rules/build'
import { rentFor } from '../../../src/engine/rules/rent'
import { openTable } from '../../support/client'
import { expectAccessible, expectFitsEverySize } from './support/checks'
import { expect, PHONE, test } from './support/fixtures'
import { chooseExit, primary, startWithPhone } from './support/steps'
import { expectHostsState, sitDown } from './support/table'

const KEYS = { roll: 'r', buy: 'b', skip: 's', endTurn: 'e' }
const { tiles } = standardBoard()

const firstMove = (_state, move) => move === 1
const buildable = ({ groups }) => Object.keys(groups).find((tile) => groups[tile].owner === 0 && groups[tile].level < 3)
const canBuildTwice = (state) =>
  state.turn?.seat === 0 && state.turn.hasRolled && state.players[0].pops > 500 && buildable(state)

test('a whole game is played by keyboard, and told to a screen reader @full', async ({ host, openOwner }) => {
  const game = { seats: ['owner', 'normal'], rules: { firstLap: false, roundLimit: 8 }, until: firstMove }
  const { page, heard } = await sitDown({ host, openOwner }, game)
  await expect(primary(page)).toBeFocused()
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog')).toContainText('Skip the offer')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await page.keyboard.press('t')
  await expect(page.locator('[data-testid^="tile-"]:focus')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(page.getByTestId('inspector')).toBeVisible()

  const used = new Set()
  while (!heard.update.state.outcome) {
    await expect(page.locator('[data-action]:not([data-action="wait"]), [data-testid="finale"]')).toBeVisible()
    const { moves, actions, state } = heard.update
    if (state.outcome) break
    const builds = !used.has('build') && actions[0].some(({ type }) => type === 'build')
    const action = builds ? 'build' : actions[0][0].type
    if (builds) {
      await page.keyboard.press('g')
      await expect(page.locator('[data-testid^="build-"]:focus')).toBeEnabled()
    }
    await page.keyboard.press(builds ? 'Enter' : KEYS[action])
    await expect.poll(() => heard.update.moves).toBeGreaterThan(moves)
    if (builds) await expect(page.getByRole('log')).toContainText('up to level 1 (Debut)')
    used.add(action)
  }
  await expect(page.getByTestId('finale')).toBeVisible()
  expect([...used].sort()).toEqual(['build', 'buy', 'endTurn', 'roll'])
})

test('one tap builds, on the board and in my groups, at the cost and rent shown', async ({ host, openOwner }) => {
  const { page, heard, saved } = await sitDown({ host, openOwner }, { until: canBuildTwice })
  const tile = buildable(saved.state)
  const { level } = saved.state.groups[tile]
  const onBoard = page.getByTestId(`build-on-${tile}`)
  await expect(onBoard).toContainText(String(buildCost(tiles[tile])))
  await expect(onBoard).toContainText(`→ ${rentFor(tiles[tile], level + 1)}`)
  await onBoard.click()
  await expect(onBoard).toContainText(`→ ${rentFor(tiles[tile], level + 2)}`)

  await page.setViewportSize(PHONE)
  await page.getByRole('button', { name: 'Groups', exact: true }).click()
  await page.getByTestId(`build-${tile}`).click()
  await expect.poll(() => heard.update.state.groups[tile].level).toBe(level + 2)
  expect(heard.update.state.players[0].pops).toBe(saved.state.players[0].pops - 2 * buildCost(tiles[tile]))
  await expectHostsState(page, heard)
})

test('a hint comes once, and the log comes back after a reload', async ({ host, openOwner }) => {
  const until = ({ turn, players }) => turn.seat === 0 && turn.hasRolled && tiles[players[0].position].kind === 'group'
  const { page } = await sitDown({ host, openOwner }, { until })
  await expect(page.getByTestId('hint')).toContainText('all the way round')
  await expect(page.getByTestId('advice')).toContainText('Finish your first lap to buy')
  const log = await page.getByTestId('log').textContent()
  expect(log).toContain('rolled')
  await page.reload()
  await expect(page.getByTestId('log')).toHaveText(log)
  await expect(page.getByTestId('hint')).toBeHidden()
})

test('the turn timer counts down between updates', async ({ host, openDevice }) => {
  const [player] = await openTable(host.link, { guests: 0, bots: 1, turnSeconds: 600 })
  const page = await openDevice(player.room.invite.link)
  const seconds = async () => parseInt(await page.getByTestId('turn-timer').textContent())
  const first = await seconds()
  expect(first).toBeLessThanOrEqual(600)
  await expect.poll(seconds).toBeLessThan(first)
  await expectFitsEverySize(page)
  player.close()
})

test('any seat on a shared screen can give up, and the last can watch the bots finish', async ({ host, openOwner }) => {
  const game = { seats: ['owner', 'owner', 'normal', 'normal'], until: firstMove }
  const { page, heard } = await sitDown({ host, openOwner }, game, { settings: { speed: 'normal' } })
  await chooseExit(page, 'give-up')
  await page.getByRole('radio', { name: 'Anne-Sofie Østergård' }).check()
  await expect(page.getByText('Watch the bots finish')).toBeHidden()
  await expectAccessible(page)
  await page.getByTestId('give-up-confirm').click()
  await expect(page.getByTestId('player-1')).toContainText('Bankrupt')
  expect(heard.update.state.players[0].bankrupt).toBe(false)

  await chooseExit(page, 'give-up')
  await page.getByRole('switch', { name: 'Watch the bots finish' }).click()
  await page.getByTestId('give-up-confirm').click()
  await expect(primary(page)).toHaveText('You are watching')
  await expect(page.getByTestId('do-finish')).toBeVisible()
})

test('a reaction pops up on the other screen', async ({ openOwner, openPhone }) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone })
  await phone.getByTestId('react').click()
  const bubble = owner.locator('[data-testid="reaction-bubble"][data-seat="1"]').waitFor()
  await phone.getByTestId('react-fire').click()
  await bubble
})
