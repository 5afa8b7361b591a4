import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { expectAccessible, expectFitsEverySize } from './support/checks'
import { chooseBoard } from './support/editor-steps'
import { expect, test } from './support/fixtures'
import { hostRoom, playFirstSolo, takeSeat } from './support/steps'

test('solo play remembers its board', async ({ openOwner }) => {
  const page = await openOwner()
  await chooseBoard(page, 'Girl groups')
  await page.reload()
  await expect(page.getByTestId('board-choice')).toContainText('Girl groups')
  await playFirstSolo(page)
  await expect(page.getByTestId('tile-33')).toHaveAccessibleName(/BLACKPINK/)
})

test('solo play falls back to the standard board when its own is gone', async ({ openOwner }) => {
  const page = await openOwner({ settings: { soloBoard: 'deleted' } })
  await expect(page.getByTestId('board-choice')).toContainText('Standard')
  await playFirstSolo(page)
  await expect(page.getByTestId('tile-1')).toHaveAccessibleName(/KISS OF LIFE/)
})

test('the lobby tells boards of one name apart, and a guest reads a shipped name in Danish @full', async ({
  host,
  openOwner,
  openPhone,
}) => {
  mkdirSync(join(host.dataDir, 'boards'), { recursive: true })
  for (const id of ['a', 'b']) {
    writeFileSync(join(host.dataDir, 'boards', `${id}.json`), JSON.stringify({ ...standardBoard(), id, name: 'Ours' }))
  }
  const owner = await openOwner()
  const phone = await openPhone(await hostRoom(owner, 'Freja'), { language: 'da' })
  await takeSeat(phone, 'Oscar')
  await owner.getByTestId('board-choice').click()
  const names = ['Standard', 'Girl groups', 'Boy groups', 'Newcomers', 'Ours', 'Ours (2)']
  await expect(owner.getByRole('dialog').locator('strong')).toHaveText(names)
  await expectFitsEverySize(owner)
  await expectAccessible(owner)
  await owner.keyboard.press('Escape')

  await chooseBoard(owner, 'Newcomers')
  await expect(phone.getByTestId('board-name')).toHaveText('Nye navne')
  await owner.getByTestId('start-game').click()
  await expect(phone.getByTestId('tile-33')).toHaveAccessibleName(/BABYMONSTER/)
})
