import iconv from 'iconv-lite'
import { button, chooseBoard, nameOn, openCopy, openShelf, paste, priceOn, saveBoard } from './support/editor-steps'
import { expect, test } from './support/fixtures'

const lines = (count, write) => Array.from({ length: count }, (_, at) => write(at + 1)).join('\n')
const tick = (page, name) => page.getByRole('checkbox', { name })

test('pasted names fill the tiles, which keep their prices', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  await priceOn(page, 33).fill('999')
  await nameOn(page, 5).focus()
  await paste(page, `Gruppe\n${lines(22, (number) => `${number}. Band ${number}`)}`)
  await expect(page.getByTestId('tile-33')).toHaveAccessibleName(/Band 22.*999 pops/)
  await expect(page.getByTestId('tile-1')).toHaveAccessibleName(/Band 1.*60 pops/)
})

test('a long list opens the preview, where columns and groups are chosen', async ({ openOwner }) => {
  const page = await openShelf(openOwner)
  await paste(page, `Name,Korean Name,Members\n${lines(300, (number) => `Band ${number},그룹 ${number},5`)}`)
  await expect(page.getByText('22 of 22 ticked.', { exact: true })).toBeVisible()
  await tick(page, /^Band 23 /).check()
  await expect(page.getByRole('dialog')).toContainText('There is room for 22. Untick 1.')
  await expect(button(page, 'Use these')).toBeDisabled()

  await button(page, 'Untick all').click()
  await page.getByLabel('Search the list').fill('band 29')
  await tick(page, /^Band 299 /).check()
  await tick(page, /^Band 29 /).check()
  await page.getByLabel('Names from').selectOption({ label: 'B: Korean Name' })
  await expect(page.getByRole('dialog')).toContainText('The other 20 tiles stay as they are.')
  await button(page, 'Use these').click()
  await expect(page.getByTestId('tile-1')).toHaveAccessibleName(/그룹 29.*60 pops/)
  await expect(nameOn(page, 2)).toHaveValue('그룹 299')
  await expect(nameOn(page, 4)).toHaveValue('ILLIT')
})

test('a pasted column loses its header, and a typo is named by its row and fixed there', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  await priceOn(page, 2).focus()
  await paste(page, 'Pris\r\n71\r\n86\r\n')
  await expect(priceOn(page, 4)).toHaveValue('86')
  await expect(priceOn(page, 2)).toHaveValue('71')

  await paste(page, '72\r\n8o\r\n101\r\n')
  await expect(page.getByRole('dialog')).toContainText('Row 2: The price “8o” is not a number.')
  await expect(button(page, 'Use these')).toBeDisabled()
  await page.getByLabel('Price in row 2').fill('80')
  await button(page, 'Use these').click()
  await expect(priceOn(page, 4)).toHaveValue('80')
  await expect(priceOn(page, 5)).toHaveValue('101')
})

test('the preview says what to do in it, and leads to a fault far down', async ({ openOwner }) => {
  const page = await openShelf(openOwner)
  await paste(
    page,
    `Name;Group\n${lines(22, (number) => `Idol ${number};${number === 21 ? '14.00' : `Band ${number}`}`)}`,
  )
  await expect(page.getByRole('dialog')).toContainText('mean the same. Choose one below.')
  await expect(page.getByRole('listitem').filter({ hasText: 'Header' })).toContainText('Group')
  await page.getByLabel('Names from').selectOption({ label: 'B: Group' })
  await button(page, 'Show me').click()
  await expect(page.getByLabel('Name in row 22')).toBeInViewport()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.type('2PM')
  await button(page, 'Use these').click()
  await expect(nameOn(page, 31)).toHaveValue('2PM')
})

test('a column of years is not taken for prices, unless it is chosen', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  await button(page, 'Import').click()
  await page.locator('input[type=file]').setInputFiles('test/engine/board/samples/debut-years.csv')
  await expect(page.getByRole('listitem').filter({ hasText: 'Tårnfalk' })).toContainText(/Tile 1\s*60/)
  await page.getByLabel('Prices from').selectOption({ label: 'B: Debut' })
  await button(page, 'Use these').click()
  await expect(priceOn(page, 1)).toHaveValue('2001')
})

test('a file that is not Unicode opens the preview, where a wrong guess is put right', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  const buffer = iconv.encode(`Girls’ Generation\r\n${lines(21, (number) => `Band ${number}`)}`, 'Windows-1252')
  await button(page, 'Import').click()
  await page.locator('input[type=file]').setInputFiles({ name: 'liste.csv', mimeType: 'text/csv', buffer })
  await expect(page.getByTestId('import-preview')).toContainText('The file is not Unicode, and was read as')
  await page.getByLabel('Encoding').selectOption('CP949')
  await expect(page.getByTestId('import-preview')).toContainText('was read as CP949')
  await page.getByLabel('Encoding').selectOption('Windows-1252')
  await expect(tick(page, 'Girls’ Generation')).toBeChecked()
  await button(page, 'Use these').click()
  await expect(nameOn(page, 1)).toHaveValue('Girls’ Generation')
})

test('names that share lines are all taken, none twice, and a stray click loses nothing', async ({ openOwner }) => {
  const page = await openShelf(openOwner)
  await paste(page, 'Min top 5\nBTS, SHINee, f(x)\n2NE1, Kep1er')
  await expect(page.getByRole('dialog')).toContainText('5 of 22 ticked. Those that are on the board already swap')
  await page.mouse.click(2, 2)
  await button(page, 'Use these').click()
  await expect(page.getByRole('dialog')).toContainText('on the board already: 1 in all')
  await button(page, 'Got it').click()
  await expect(nameOn(page, 1)).toHaveValue('BTS')
  await expect(nameOn(page, 33)).toHaveValue('KISS OF LIFE')

  await page.getByRole('radio', { name: 'Cards' }).check()
  await page.getByRole('button', { name: 'Fly to Seoul' }).click()
  await page.getByLabel('Title in English').clear()
  await expect(page.getByLabel('Title in Danish')).toHaveValue('Flyv til Seoul')
  await paste(page, 'Home to\nAarhus')
  await expect(page.getByLabel('Title in English')).toHaveValue('Home to Aarhus')
})

test('the balance check says so when nobody can afford anything', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  await priceOn(page, 1).focus()
  await paste(
    page,
    lines(22, () => '100000'),
  )
  await expect(priceOn(page, 33)).toHaveValue('100000')
  await page.getByRole('radio', { name: 'Balance check' }).check()
  await page.getByRole('radio', { name: '2', exact: true }).check()
  await expect(page.getByTestId('game-lengths')).toContainText('Nobody could afford', { timeout: 120_000 })
  await expect(page.getByTestId('game-lengths')).not.toContainText('A typical game')
})

test('a card rewritten in Danish alone is the new card in English, and rule 5 follows', async ({ openOwner }) => {
  const page = await openCopy(openOwner)
  await page.getByRole('radio', { name: 'Cards' }).check()
  await page.getByRole('button', { name: 'Fly to Seoul' }).click()
  await page.getByLabel('Title in Danish').fill('Hjem til Aarhus')
  await expect(page.getByRole('button', { name: 'Hjem til Aarhus' })).toBeVisible()
  await saveBoard(page)
  await button(page, 'Back to your boards').click()
  await button(page, 'Back').click()
  await chooseBoard(page, 'My board')
  await page.getByTestId('set-up-solo').click()
  await expect(page.getByTestId('house-rules')).toBeVisible()
  await button(page, 'Rule book').click()
  await expect(page.getByRole('dialog')).toContainText('So does the card Hjem til Aarhus.')
  await expect(page.getByRole('dialog')).not.toContainText('Seoul')
})
