import { median } from '../../src/engine/median'
import { openTable } from '../../test/support/client'
import { printRow } from '../report'
import { withPhones } from './phone'

const VISITS = 9

export function benchLink() {
  return withPhones(async ({ host, gameUrl, bareUrl, newPhone }) => {
    const [owner] = await openTable(host.link, { guests: 2, start: false })
    const invite = gameUrl + new URL(owner.room.invite.link).hash
    const visits = []
    for (let visit = 0; visit <= VISITS; visit++) {
      visits.push([await untilNameField(newPhone, invite), await untilNameField(newPhone, bareUrl)])
    }
    // The first visit warms the browser and the servers, and is not counted.
    const [ours, against] = [0, 1].map((page) => median(visits.slice(1).map((times) => times[page])))
    printRow('link to the name field, throttled 4 × / bare page', { ours, against, unit: 'ms', atMost: 4 })
  })
}

async function untilNameField(newPhone, url) {
  const { page, throttled } = await newPhone('timeNameField()')
  const ms = await throttled(async () => {
    await page.goto(url, { waitUntil: 'commit' })
    return page.evaluate('nameField')
  })
  await page.close()
  return ms
}
