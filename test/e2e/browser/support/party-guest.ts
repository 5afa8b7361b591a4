/**
 * Plays by pressing what is on the screen, until the finale, until `stopAt` is on show or until `moves` are made. It
 * takes a suggested bias, skips every other offer and bids once in each auction. On a phone it also builds a level a
 * turn while it is rich. It leaves every show to a bot.
 */
export async function playOn(page, { stopAt = '[data-testid="finale"]', moves = Infinity, by = 'tap' } = {}) {
  const habits = { skipsNext: true, hasBid: false, hasBuilt: false }
  const tap = (button) =>
    button[by]({ timeout: 3000 }).then(
      () => true,
      () => false,
    )
  const press = (id) => tap(page.getByTestId(id).first())

  for (;;) {
    const seen = await (
      await page.waitForFunction(readScreen, { stopAt, moves }, { polling: 100, timeout: 120_000 })
    ).jsonValue()
    if (seen === 'stop') return
    if (seen === 'bid') {
      const pressed = await press(habits.hasBid ? 'pass' : 'bid')
      habits.hasBid ||= pressed
      continue
    }
    habits.hasBid = false
    if (seen === 'show') {
      await press('show-out')
    } else if (seen === 'suggest') {
      await press('suggest-bias')
    } else if (seen === 'buy') {
      await press(habits.skipsNext ? 'skip-offer' : 'primary-action')
      habits.skipsNext = !habits.skipsNext
    } else if (seen === 'build' && !habits.hasBuilt) {
      await press('tab-groups')
      await tap(page.locator('li [data-testid^="build-"][aria-disabled="false"]').first())
      habits.hasBuilt = true
    } else {
      await press('primary-action')
      habits.hasBuilt = false
    }
  }
}

function readScreen({ stopAt, moves }) {
  const shown = (id, more = '') => document.querySelector(`[data-testid="${id}"]${more}`)
  if (document.querySelector(stopAt) || shown('finale') || Number(shown('table')?.dataset.moves) >= moves) return 'stop'
  if (shown('show')) return shown('show-out') && 'show'
  if (shown('bid', '[aria-disabled="false"]')) return 'bid'
  const action = shown('primary-action')?.dataset.action ?? 'wait'
  if (action === 'wait') return null
  if (shown('suggest-bias')) return 'suggest'
  const isRich = Number(document.querySelector('[aria-current][data-pops]')?.dataset.pops) > 800
  return action === 'endTurn' && isRich && shown('show-groups', '.is-secondary') ? 'build' : action
}
