import { button, nameOn, openCopy, saveBoard, shelfBoards } from './support/editor-steps'
import { expect, test } from './support/fixtures'

async function shelfInNewTab(first) {
  const page = await first.context().newPage()
  await page.goto(first.url())
  await page.getByTestId('open-editor').click()
  return page
}

test('a second tab leaves the first one’s draft alone, also when that is closed', async ({ openOwner }) => {
  const first = await openCopy(openOwner)
  await first.getByLabel('Name of the board').fill('First draft')
  const second = await shelfInNewTab(first)
  await button(second, 'Make your own copy').click()
  await second.getByLabel('Name of the board').fill('Second draft')

  await first.reload()
  await expect(first.getByLabel('Name of the board')).toHaveValue('First draft')
  await first.close()
  await button(second, 'Back to your boards').click()
  await expect(shelfBoards(second)).toHaveText(['Second draft', 'First draft', 'K-POPOLY'])
  await button(second, 'Keep editing').last().click()
  await expect(second.getByLabel('Name of the board')).toHaveValue('First draft')
})

test('a save over another tab’s asks first, and Saved is always true', async ({ openOwner }) => {
  const first = await openCopy(openOwner)
  await saveBoard(first)
  const second = await shelfInNewTab(first)
  await button(second, 'Edit My board').click()
  await nameOn(second, 2).fill('From the second')
  await nameOn(first, 1).fill('From the first')
  await saveBoard(first)

  await button(second, 'Save').click()
  await button(second, 'Keep both').click()
  await expect(second.getByLabel('Name of the board')).toHaveValue('My board (2)')
  await expect(button(second, 'Saved')).toBeVisible()

  await button(second, 'Back to your boards').click()
  await button(second, 'Edit My board').click()
  await expect(nameOn(second, 1)).toHaveValue('From the first')
  await nameOn(second, 4).fill('Wins')
  await nameOn(first, 5).fill('Loses')
  await saveBoard(first)
  await button(second, 'Save').click()
  await button(second, 'Replace it').click()
  await expect(nameOn(first, 4)).toHaveValue('Wins')
  await expect(button(first, 'Saved')).toBeVisible()

  await button(second, 'Back to your boards').click()
  await button(second, 'Delete My board').click()
  await button(second, 'Delete').click()
  await expect(first.getByText('The board was deleted elsewhere')).toBeVisible()
  await saveBoard(first)
  await expect(shelfBoards(second)).toHaveText(['K-POPOLY', 'My board', 'My board (2)'])
})

test('a board cannot take another’s name', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  await saveBoard(page)
  await button(page, 'Back to your boards').click()
  await button(page, 'Make a copy of Boy groups').click()
  const name = page.getByLabel('Name of the board')
  await name.fill('my BOARD')
  await button(page, 'Save').click()
  await expect(name).toBeFocused()
  await expect(name).toHaveAccessibleDescription(/Another board is called “my BOARD”/)
  await name.fill('Boys')
  await saveBoard(page)
})
