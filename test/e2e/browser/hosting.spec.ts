import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { Client } from '../../support/client'
import { writeSavedGame } from '../../support/late-game'
import { chooseBoard } from './support/editor-steps'
import { expect, test } from './support/fixtures'
import {
  chooseExit,
  chooseInMenu,
  chooseUnderMore,
  hostRoom,
  playMove,
  playTurn,
  primary,
  startWithPhone,
  takeSeat,
} from './support/steps'

test('the second click is the first roll', async ({ openOwner }) => {
  const owner = await openOwner({ settings: { name: 'Freja' } })
  await owner.getByTestId('play-solo').click()
  expect(await playMove(owner)).toBe('roll')
})

test('the lobby’s choices reach the guests and the game', async ({ host, openOwner, openPhone }) => {
  const board = { ...standardBoard(), id: 'ours', name: 'Klassens plade' }
  board.tiles[1].name = 'Rødgrød'
  await (await Client.connect(host.link)).must({ type: 'saveBoard', board })
  const owner = await openOwner()
  const phone = await openPhone(await hostRoom(owner))
  await takeSeat(phone, 'Oscar')
  await phone.getByTestId('add-person').click()
  await takeSeat(phone, 'Mormor')

  await owner.getByTestId('add-bot').click()
  await owner.getByRole('combobox', { name: /^Level of/ }).selectOption('hard')
  await expect(phone.getByTestId('seat').nth(2)).toContainText('Hard bot')
  await owner.getByTestId('remove-player').nth(2).click()
  await expect(phone.getByTestId('seat-name')).toHaveText(['Oscar', 'Mormor'])

  await chooseUnderMore(owner, 'quick')
  await expect(phone.getByTestId('rules-summary')).toContainText('20 minutes')
  await owner.getByTestId('house-rules').click()
  await owner.getByLabel('Round limit').fill('0')
  await owner.getByLabel('Free parking pot').uncheck()
  await expect(owner.getByRole('alert')).toContainText('from 1 to')
  await owner.getByLabel('Starting pops').fill('2.500')
  await owner.keyboard.press('Escape')
  await chooseBoard(owner, 'Klassens plade')
  await owner.getByTestId('turn-timer').selectOption({ label: '120 seconds' })
  await expect(phone.getByTestId('board-name')).toHaveText('Klassens plade')
  await expect(phone.getByText('120 seconds')).toBeVisible()
  await phone.getByTestId('house-rules').click()
  await expect(phone.getByTestId('rule-startingPops')).toContainText('2,500 pops')
  await expect(phone.getByTestId('rule-pot')).toContainText('Off')
  await expect(phone.getByRole('dialog').locator('input')).toHaveCount(0)

  await owner.getByTestId('start-game').click()
  await expect(owner.getByTestId('tile-1')).toContainText('Rødgrød')
  await playTurn(phone)
  expect(await playMove(phone)).toBe('roll')
})

test('a removed guest is told, and so is one whose room closes', async ({ openOwner, openPhone }) => {
  const owner = await openOwner()
  const link = await hostRoom(owner)
  const [removed, watcher] = [await openPhone(link), await openPhone(link)]
  await takeSeat(removed, 'Oscar')
  await owner.getByTestId('remove-player').click()
  await owner.getByTestId('remove-confirm').click()
  await expect(removed.getByTestId('join-problem')).toHaveAttribute('data-problem', 'removed')
  await owner.getByTestId('leave-lobby').click()
  await owner.getByTestId('leave-confirm').click()
  await expect(watcher.getByTestId('join-problem')).toHaveAttribute('data-problem', 'closed')
})

test('the host pauses and lets a bot stand in, and all must agree to stop', async ({ openOwner, openPhone }) => {
  const { owner, phone } = await startWithPhone({ openOwner, openPhone })
  await chooseInMenu(owner, 'pause')
  await expect(phone.getByTestId('banner-paused')).toBeVisible()
  await owner.getByTestId('do-resume').click()

  await owner.getByTestId('game-menu').click()
  await owner.getByTestId('stand-in').nth(1).click()
  await owner.keyboard.press('Escape')
  await playTurn(owner)
  await expect(primary(owner)).toHaveAttribute('data-action', 'roll')
  await phone.getByTestId('do-back').click()
  await expect(phone.getByTestId('banner-standIn')).toBeHidden()

  for (const answer of ['decline', 'agree']) {
    await chooseExit(phone, 'stop')
    await phone.getByTestId('stop-confirm').click()
    await owner.getByTestId(`do-${answer}`).click()
  }
  await expect(phone.getByTestId('finale')).toBeVisible()
})

test('a damaged save is named and hides no other, and a save can be deleted', async ({ host, openOwner }) => {
  writeSavedGame(host.dataDir)
  writeFileSync(join(host.dataDir, 'saves', 'chewed.jsonl'), 'not a save\n')
  const owner = await openOwner()
  await expect(owner.getByTestId('unreadable-save')).toContainText(/chewed\.jsonl.*damaged/)
  await expect(owner.getByTestId('saved-game')).toContainText('Continue')
  await owner.getByTestId('delete-save').first().click()
  await owner.getByTestId('delete-save-confirm').click()
  await expect(owner.getByTestId('saved-game')).toHaveCount(0)
  await expect(owner.getByTestId('unreadable-save')).toBeVisible()
})

test('language and speed change mid-game and are remembered', async ({ host, openOwner, openPhone }) => {
  const { owner, phone, link } = await startWithPhone({ openOwner, openPhone })
  const watcher = await Client.connect({ host: host.link.host })
  await watcher.join({ code: link.split('code=')[1] })
  expect(watcher.room.pace).toBe('instant')
  await chooseInMenu(owner, 'settings')
  await owner.getByRole('radio', { name: 'Fast' }).check()
  await owner.getByRole('radio', { name: 'Dansk' }).check()
  await watcher.until(() => watcher.room.pace === 'fast')
  await owner.reload()
  await expect(primary(owner)).toContainText('Slå')
  await expect(phone.locator('html')).toHaveAttribute('lang', 'en')
})
