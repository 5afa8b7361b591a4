import { button, nameOn, saveBoard } from '../browser/support/editor-steps'
import { expect, test } from './support/fixtures'

test('the window reads a workbook and Korean text, and runs the balance check under its own security policy', async ({
  openApp,
}) => {
  const { page } = await openApp()
  await page.getByTestId('open-editor').click()
  await button(page, 'Import').click()
  await page.locator('input[type=file]').setInputFiles('test/engine/board/samples/fan-list.xlsx')
  await button(page, 'Got it').click()
  await nameOn(page, 1).fill('i-dle')
  await button(page, 'Import').click()
  await page.locator('input[type=file]').setInputFiles('test/engine/board/samples/korean-excel.csv')
  await expect(page.getByTestId('import-preview')).toContainText('아이유')
  await page.keyboard.press('Escape')
  await saveBoard(page)
  await page.getByRole('radio', { name: 'Balance check' }).check()
  await expect(page.getByTestId('tile-results')).toContainText('방탄소년단', { timeout: 120_000 })
})
