import { readFileSync } from 'node:fs'
import { expectAccessible, expectFitsEverySize } from './support/checks'
import { button, openShelf } from './support/editor-steps'
import { expect, LAPTOP, PHONE, test } from './support/fixtures'

for (const language of ['en', 'da']) {
  test(`every part of the editor is accessible and fits, in ${language} @full`, async ({ openOwner }) => {
    test.slow()
    const textsOf = (file) => JSON.parse(readFileSync(`src/renderer/kit/locales/${language}/${file}.json`, 'utf8'))
    const [words, common] = [textsOf('editor'), textsOf('common')]
    const page = await openShelf(openOwner, { language, viewport: language === 'en' ? LAPTOP : PHONE })
    const price = page.getByLabel(words.tiles.price.replace('{tile}', '2'), { exact: true })
    const check = async () => {
      await expectFitsEverySize(page)
      await expectAccessible(page)
    }

    await button(page, words.shelf.copyStandard).click()
    await page.getByLabel(words.boardName).fill('W'.repeat(40))
    await page.getByLabel(words.tiles.name.replace('{tile}', '1'), { exact: true }).fill('W'.repeat(33))
    await price.fill('5')
    await page.getByRole('button', { expanded: false }).nth(1).click()
    await check()

    await button(page, common.undo).click()
    await button(page, common.undo).click()
    await page.getByRole('radio', { name: words.tabs.cards }).check()
    await page.getByRole('button', { name: 'Coachella' }).click()
    await page.getByLabel(words.cards.titleIn[language]).fill('')
    await check()

    await button(page, common.undo).click()
    await page.getByRole('radio', { name: words.tabs.balance }).check()
    await page.getByRole('radio', { name: 'Knockout' }).check()
    await expect(page.getByTestId('tile-results')).toBeVisible({ timeout: 120_000 })
    await check()

    await button(page, common.save).click()
    await button(page, words.export.open).click()
    await check()

    await page.keyboard.press('Escape')
    await button(page, words.toShelf).click()
    await check()

    await button(page, common.import).click()
    await page.getByLabel(words.import.paste).fill('{"tiles": [')
    await button(page, words.import.readPasted).click()
    await expect(page.getByText(words.import.refused)).toBeVisible()
    await check()

    await page.getByLabel(words.import.paste).fill(`Group;Price;Company\nBTS;60;HYBE\n${'W'.repeat(60)};dear;JYP`)
    await button(page, words.import.readPasted).click()
    await expect(page.getByTestId('import-preview')).toBeVisible()
    await check()
  })
}
