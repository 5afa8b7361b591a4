import { Client } from '../../support/client'
import { expect, test } from './support/fixtures'
import { startWithPhone } from './support/steps'

test('every screen is told of an export, a TV too, until it has said OK', async ({
  host,
  openOwner,
  openPhone,
  openDevice,
}) => {
  const { owner, phone, link } = await startWithPhone({ openOwner, openPhone })
  const tv = await openDevice(link, { viewport: { width: 1920, height: 1080 } })
  const exporter = await Client.connect(host.link)
  await exporter.must({ type: 'listSaves' })
  await exporter.must({ type: 'exportSave', file: exporter.last.saves.saves[0].file })
  exporter.close()
  for (const page of [owner, phone, tv])
    await expect(page.getByTestId('banner-exported')).toContainText('rolls to come')

  await phone.getByTestId('do-ok').click()
  await phone.reload()
  await expect(phone.getByTestId('table')).toBeVisible()
  await expect(phone.getByTestId('banner-exported')).toBeHidden()
})
