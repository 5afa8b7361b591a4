import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { parseLink } from '../../../src/protocol/links'
import { scratchFolder, spawnOtherBuild } from '../../support/host-process'
import { openTable } from '../../support/client'
import { expect, test } from './support/fixtures'

test('an app of another build than the host’s opens the invitation in the browser in one click', async ({
  openApp,
}) => {
  const host = await spawnOtherBuild()
  try {
    const [owner] = await openTable(host.link, { guests: 0, start: false })
    const { link } = owner.room.invite
    // The system opens a link with this program.
    const folder = scratchFolder()
    const opened = join(folder, 'opened')
    writeFileSync(join(folder, 'xdg-open'), `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o755 })
    const { page } = await openApp({ env: { PATH: folder + delimiter + process.env.PATH } })
    await page.getByTestId('join-input').fill(link)
    await page.keyboard.press('Enter')
    await page.getByTestId('open-in-browser').click()
    await expect.poll(() => existsSync(opened) && parseLink(readFileSync(opened, 'utf8'))).toEqual(parseLink(link))
    expect(owner.room.watchers).toBe(0)
  } finally {
    await host.stop()
  }
})
