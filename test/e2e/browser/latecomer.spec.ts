import { newKey } from '../../support/client'
import { writeSavedGame } from '../../support/late-game'
import { expectAccessible } from './support/checks'
import { joinAsRival } from './support/deals'
import { expect, test } from './support/fixtures'
import { chooseExit, playTurn, resumeSave } from './support/steps'
import { expectReadFromTheSofa, FULL_HD } from './support/tv'

test('a latecomer scans the TV, takes a bot’s seat and plays it to a verified end', async ({
  host,
  openOwner,
  openPhone,
}) => {
  test.slow()
  const key = newKey()
  const saved = writeSavedGame(host.dataDir, {
    seats: [key, 'normal', 'hard', 'easy'],
    names: ['Freja', 'Lumivo', 'Vexara', 'Tofuu'],
    until: ({ round, turn }) => round === 6 && turn.seat === 0,
  })
  const tv = await openOwner({ viewport: FULL_HD, reducedMotion: 'reduce' })
  await resumeSave(tv)
  const freja = await joinAsRival(host, saved, key)
  await expect(tv.getByTestId('tv-invite')).toContainText('take a bot’s seat')

  const phone = await openPhone(freja.room.invite.link, { language: 'da', viewport: { width: 360, height: 640 } })
  await expect(phone.getByTestId('do-takeBotSeat')).toBeVisible()
  await phone.getByTestId('do-takeBotSeat').click()
  const bots = phone.getByRole('button', { name: /formue/ })
  await expect(bots).toHaveCount(3)
  const lumivo = bots.filter({ hasText: 'Lumivo' })
  await lumivo.click()
  await expect(phone.getByTestId('notice')).toContainText('Skriv et navn først')
  await phone.getByLabel('Dit navn').fill('Liv')
  await expectAccessible(phone)
  await lumivo.click()
  await expect(tv.getByTestId('banner-claim')).toContainText('asks to take over from the bot Lumivo')
  await expectReadFromTheSofa(tv)
  await tv.getByTestId('do-allow').click()
  await expect(tv.getByTestId('notice')).toContainText(/Liv.+takes over/)
  await expect(tv.getByTestId('tv-standings')).toContainText('Liv')
  await expect(tv.getByTestId('tv-standings')).not.toContainText('Lumivo')

  const game = freja.update.game
  await freja.must({ type: 'command', game, prompt: freja.update.prompt, seat: 0, command: { type: 'resign' } })
  await playTurn(phone)
  await chooseExit(phone, 'stop')
  await expect(phone.getByTestId('exit-card')).toContainText('mindst halvdelen')
  await phone.getByTestId('stop-confirm').click()
  for (const page of [phone, tv]) {
    await expect(page.getByTestId('banner-noCard')).toContainText('Liv', { timeout: 30_000 })
    await expect(page.getByTestId('dice-verdict')).toHaveAttribute('data-status', 'verified')
  }

  await phone.getByTestId('watch-replay').click()
  await expect(phone.getByTestId('replay')).toContainText('Lumivo')
  await phone.keyboard.press('End')
  await expect(phone.getByTestId('replay')).not.toContainText('Lumivo')
  await expect(phone.getByTestId('replay')).toContainText('Liv')
})
