import { readAsOldestPhone } from '../../renderer/oldest-phone/style-features'
import { expectNoOverflow } from './support/checks'
import { expect, test } from './support/fixtures'
import { playTurn, startWithPhone } from './support/steps'

const restyling = (change) => (page) =>
  page.route('**/*.css', async (route) => {
    const url = route
      .request()
      .url()
      .replace(/\/\/[^:]+/, '//127.0.0.1')
    const response = await route.fetch({ url })
    await route.fulfill({ contentType: 'text/css', body: change(await response.text()) })
  })

test('a browser that is too old is told what to do, on a TV too, in both languages, with no script', async ({
  host,
  openPhone,
}) => {
  const link = `http://${host.link.host}/`
  const before = restyling((css) => css.replaceAll('1dvh', '1unknown'))
  const old = await openPhone(link, { before, javaScriptEnabled: false })
  await expect(old.getByText('Denne browser er for gammel')).toBeInViewport()
  await expect(old.getByText('This browser is too old')).toBeInViewport()
  await old.setViewportSize({ width: 960, height: 540 })
  for (const advice of ['På et tv: Slut en computer til med HDMI', 'On a TV: Connect a computer by HDMI'])
    await expect(old.getByText(advice)).toBeInViewport({ ratio: 1 })

  const phone = await openPhone(link)
  await expect(phone.getByTestId('join-input')).toBeVisible()
  await expect(phone.getByText('This browser is too old')).toBeHidden()
})

test('a phone plays without the styles that iOS 15.4 lacks', async ({ openOwner, openPhone }) => {
  const before = restyling((css) => readAsOldestPhone(css).css)
  const viewport = { width: 375, height: 553 }
  const { owner, phone } = await startWithPhone({ openOwner, openPhone }, { before, viewport })
  expect(
    await phone.evaluate(() =>
      [...document.styleSheets]
        .flatMap(({ cssRules }) => [...cssRules])
        .some((rule) => rule instanceof CSSContainerRule),
    ),
  ).toBe(false)
  await playTurn(owner)
  await playTurn(phone)
  await expectNoOverflow(phone)
})
