import { expect, test } from './support/fixtures'
import { chooseExit, chooseInMenu, movesShown, playTurn, resumeSave, startWithPhone } from './support/steps'

const verdict = (page) => page.getByTestId('dice-verdict')

async function giveUp(page) {
  await chooseExit(page, 'give-up')
  await page.getByTestId('give-up-confirm').click()
}

async function playRound(...pages) {
  for (const page of pages) await playTurn(page)
}

/** Stands between a page and its host, and lets `alter` change what the host says. */
const tampering = (alter) => ({
  before: (page) =>
    page.routeWebSocket('**/ws', (socket) => {
      socket.connectToServer().onMessage((text) => {
        const message = JSON.parse(String(text))
        alter(message)
        socket.send(JSON.stringify(message))
      })
    }),
})

test('a phone on plain http verifies the dice after a reload and a resumed game', async ({
  host,
  openOwner,
  openPhone,
}) => {
  const { owner, phone, link } = await startWithPhone({ openOwner, openPhone })
  expect(await phone.evaluate(() => crypto.subtle)).toBeUndefined()
  await playRound(owner, phone)
  await phone.reload()
  await playRound(owner, phone)

  await owner.close()
  await host.stop('SIGKILL')
  await host.restart()
  const resumed = await openOwner()
  await resumeSave(resumed)
  await playRound(resumed, phone)
  const latecomer = await openPhone(link)
  await expect.poll(() => movesShown(latecomer)).toBeGreaterThan(0)

  const seals = []
  for (const page of [resumed, phone]) {
    await chooseInMenu(page, 'dice')
    await expect.poll(async () => Number(await page.getByTestId('roll-count').textContent())).toBeGreaterThanOrEqual(6)
    await expect(page.getByTestId('dice-seed')).toBeHidden()
    seals.push(await page.getByTestId('dice-commitment').textContent())
    await page.keyboard.press('Escape')
  }
  expect(seals).toEqual([expect.stringMatching(/^[0-9a-f]{64}$/), seals[0]])

  await giveUp(resumed)
  await expect(verdict(phone)).toContainText(/Dice verified.*helped shake the dice/)
  await expect(verdict(latecomer)).toContainText(/Dice verified.*joined late/)
  await phone.reload()
  await expect(verdict(phone)).toContainText(/Dice verified.*helped shake the dice/)
})

test('a roll altered on its way to a phone gives a warning there, also after a reload', async ({
  openOwner,
  openPhone,
}) => {
  const alterFirstRoll = ({ events: [event] = [] }) => {
    if (event?.type === 'diceRolled' && event.roll === 0) event.dice[0] = (event.dice[0] % 6) + 1
  }
  const { owner, phone } = await startWithPhone({ openOwner, openPhone }, tampering(alterFirstRoll))
  await playRound(owner, phone)
  await giveUp(owner)
  await expect(verdict(owner)).toHaveAttribute('data-status', 'verified')
  await expect(verdict(phone)).toContainText(/Warning.*Roll 1 showed \d \+ \d, but should have been/)

  // The history that it now fetches is the true one, so only its own notes can tell.
  await phone.reload()
  await expect(verdict(phone)).toContainText(/Warning.*Roll 1 showed/)
})

test('a seed that never comes gives a warning @full', async ({ openOwner, openPhone }) => {
  const { owner, phone } = await startWithPhone(
    { openOwner, openPhone },
    tampering((message) => (message.seed &&= null)),
  )
  await giveUp(owner)
  await expect(verdict(phone)).toContainText(/Warning.*did not reveal/)
})
