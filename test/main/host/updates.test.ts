import { expect, test } from 'vitest'
import { gathering } from './gathering'

const heard = (screen, type) => screen.received.filter((message) => message.type === type)

test('screens that are told of a game at once get the same update, however the clock runs meanwhile', async () => {
  const { host, owner, Ida } = await gathering({ start: false })
  const { sendEncoded } = owner
  owner.sendEncoded = (bytes) => {
    host.time.freeze(1)
    sendEncoded.call(owner, bytes)
  }
  await owner.must({ type: 'start' })
  await host.settleDice()
  expect(heard(Ida, 'update')).toEqual([owner.update])
})
