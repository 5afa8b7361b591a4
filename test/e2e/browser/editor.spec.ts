import { button, chooseBoard, nameOn, openCopy, priceOn, saveBoard, shelfBoards } from './support/editor-steps'
import { expect, test } from './support/fixtures'
import { hostRoom, takeSeat } from './support/steps'

test('edits show on the board, can be undone, and survive a reload', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  const tile = page.getByTestId('tile-33')
  await tile.click()
  await expect(nameOn(page, 33)).toBeFocused()
  await nameOn(page, 33).clear()
  await page.keyboard.type('f(x)')
  await priceOn(page, 33).fill('1.200')
  await expect(tile).toHaveAccessibleName(/f\(x\).*1,200 pops/)

  await page.keyboard.press('ControlOrMeta+z')
  await expect(tile).toHaveAccessibleName(/f\(x\).*400 pops/)
  await button(page, 'Undo').click()
  await expect(nameOn(page, 33)).toHaveValue('BTS')
  await button(page, 'Redo').click()

  await priceOn(page, 33).fill('10')
  await expect(priceOn(page, 33)).toHaveAccessibleDescription(/10 is not more than the 370 of “BLACKPINK”/)
  await priceOn(page, 1).fill('60,5')

  await page.reload()
  await expect(nameOn(page, 33)).toHaveValue('f(x)')
  await button(page, 'Save').click()
  await expect(priceOn(page, 1)).toBeFocused()
  await expect(priceOn(page, 1)).toHaveAccessibleDescription('The price “60,5” is not a whole number.')
  await priceOn(page, 1).fill('60')
  await saveBoard(page)
})

test('groups move by keyboard and by dragging, and card tiles move within their row', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  const grip = (name) => page.getByRole('button', { name: `Move ${name}:` })
  await grip('KISS OF LIFE').press('ArrowDown')
  await page.keyboard.press('ArrowDown')
  await expect(page.getByTestId('tile-4')).toHaveAccessibleName(/KISS OF LIFE.*85 pops/)
  await expect(grip('KISS OF LIFE')).toBeFocused()

  await page.getByRole('switch', { name: 'Move names only' }).click()
  await grip('BOYNEXTDOOR').scrollIntoViewIfNeeded()
  await grip('RIIZE').dragTo(grip('BOYNEXTDOOR'))
  await expect(page.getByTestId('tile-1')).toHaveAccessibleName(/RIIZE.*100 pops/)

  await button(page, 'Move the row’s two card tiles up').first().press('Enter')
  await page.keyboard.press('Enter')
  await expect(page.getByTestId('tile-1')).toHaveAccessibleName('Chance')
  await expect(page.locator(':focus')).toBeDisabled()
  await button(page, 'Swap the row’s two card tiles').first().click()
  await expect(page.getByTestId('tile-1')).toHaveAccessibleName('Try your luck')
  await expect(page.getByTestId('tile-4')).toHaveAccessibleName('Chance')
  await saveBoard(page)
})

test('the shelf duplicates and deletes, and asks before a draft is lost', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  await saveBoard(page)
  await page.getByLabel('Name of the board').fill('Half done')
  await button(page, 'Back to your boards').click()
  await button(page, 'Duplicate My board').dblclick({ delay: 60 })
  await expect(shelfBoards(page)).toHaveText(['Half done', 'K-POPOLY', 'My board', 'My board (2)'])

  await button(page, 'Edit My board (2)').click()
  await expect(page.getByRole('dialog')).toContainText('Half done')
  await button(page, 'Cancel').click()
  await button(page, 'Delete My board (2)').click()
  await button(page, 'Delete').click()
  await expect(shelfBoards(page)).toHaveText(['Half done', 'K-POPOLY', 'My board'])
})

test('the balance check runs in a worker, can be cancelled, and shows every tile', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  // Holding back the worker's file keeps the check running for as long as the test needs.
  await page.route(/balance\.worker/, () => {})
  await page.getByRole('radio', { name: 'Balance check' }).check()
  await expect(page.getByRole('progressbar')).toBeVisible()
  await button(page, 'Cancel').click()
  await expect(page.getByText('The check was cancelled.')).toBeVisible()

  await page.unrouteAll()
  await page.getByRole('radio', { name: 'Knockout' }).check()
  await expect(page.getByTestId('game-lengths')).toContainText(/\d+ rounds/, { timeout: 120_000 })
  const rows = page.getByTestId('tile-results').locator('tbody tr')
  await expect(rows).toHaveCount(34)
  await expect(rows.last()).toHaveText(/BTS\s*\d\.\d%\s*\d+\.\d×/)
})

test('a guest gets the chosen board, and its game keeps it', async ({ openOwner, openPhone, host }) => {
  const owner = await openCopy(openOwner)
  await nameOn(owner, 33).fill('방탄소년단')
  await saveBoard(owner)
  await button(owner, 'Back to your boards').click()
  await button(owner, 'Back').click()

  const link = await hostRoom(owner, 'Freja')
  await chooseBoard(owner, 'My board')
  const fetched = []
  const phone = await openPhone(link, {
    before: (page) => page.on('request', (request) => fetched.push(request.url())),
  })
  await takeSeat(phone, 'Oscar')
  await expect(phone.getByTestId('board-name')).toHaveText('My board')
  await owner.getByTestId('start-game').click()
  await expect(phone.getByTestId('tile-33')).toHaveAccessibleName(/방탄소년단/)
  expect(fetched.filter((url) => /EditorScreen|read-board|read-workbook|decode-text/.test(url))).toEqual([])

  await owner.close()
  await host.stop()
  await host.restart()
  const later = await openOwner()
  await later.getByTestId('open-editor').click()
  await button(later, 'Edit My board').click()
  await nameOn(later, 33).fill('Changed')
  await saveBoard(later)
  await button(later, 'Back to your boards').click()
  await button(later, 'Delete My board').click()
  await button(later, 'Delete').click()
  await expect(shelfBoards(later)).toHaveText(['K-POPOLY'])
  await button(later, 'Back').click()
  await later.getByTestId('saved-game').first().click()
  await expect(later.getByTestId('tile-33')).toHaveAccessibleName(/방탄소년단/)
})
