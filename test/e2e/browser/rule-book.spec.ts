import { expectAccessible, expectFitsEverySize } from './support/checks'
import { expect, test } from './support/fixtures'

for (const [language, chapters] of [
  ['en', { Rules: '12. Winner', 'House rules': 'Knockout', Tiles: 'BLACKPINK', Cards: 'Fly to Seoul' }],
  ['da', { Regler: '12. Vinder', Husregler: 'Knockout', Felter: 'BLACKPINK', Kort: 'Flyv til Seoul' }],
]) {
  test(`every chapter of the rule book is accessible and fits every size, in ${language} @full`, async ({
    openOwner,
  }) => {
    test.slow()
    const page = await openOwner({ language })
    await page.getByTestId('open-rules').click()
    for (const [name, heading] of Object.entries(chapters)) {
      await page.getByRole('radio', { name, exact: true }).check()
      await expect(page.getByRole('heading', { name: heading })).toBeVisible()
      await expectAccessible(page)
      await expectFitsEverySize(page)
    }
  })
}

test('the rule book is opened, paged and closed by keyboard, and gives the focus back', async ({ openOwner }) => {
  const page = await openOwner()
  const opener = page.getByTestId('open-rules')
  await opener.press('Enter')
  await page.getByRole('radio', { name: 'Rules', exact: true }).press('ArrowLeft')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('region', { name: 'Shows' })).toBeFocused()
  await page.keyboard.press('End')
  await expect(page.getByText('Fluent Emoji')).toBeInViewport()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(opener).toBeFocused()
})

test('a double click leaves a dialog open, and a click beside it closes it', async ({ openOwner }) => {
  const page = await openOwner()
  await page.getByTestId('open-rules').click()
  await page.mouse.move(5, 5)
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.mouse.click(5, 5)
  await expect(page.getByRole('dialog')).toHaveCount(0)
})
