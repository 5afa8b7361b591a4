import { describe, expect, test } from 'vitest'
import { joinLink, comeBack } from '../../../src/renderer/game/session/join'
import { CODE, FakeHost, openDesktop, openPage, OWN, pass, ROOM } from './fake-world'

const OTHER_BUILDS = ['another', undefined]

test.each(OTHER_BUILDS)(
  'a desktop app stays out of a host whose build is %s, and has the invitation',
  async (build) => {
    new FakeHost(OWN)
    const host = Object.assign(new FakeHost('party.test:1'), { build })
    const { room } = await openDesktop()
    await joinLink({ host: 'party.test:1', code: CODE, room: ROOM })
    await pass(30_000)
    expect([room.problem, host.got('join'), host.sockets.length]).toEqual(['otherVersion', [], 1])
    expect(room.lastInvitation).toEqual({ host: 'party.test:1', code: CODE, room: ROOM })
    expect(location.reload).not.toHaveBeenCalled()
  },
)

describe('a tab', () => {
  async function seatedAndThenUpdated(build, navigation) {
    const host = new FakeHost(OWN)
    await openPage({ navigation })
    await joinLink({ host: OWN, code: CODE })
    await pass()
    host.build = build
    host.hangUp()
    await pass(30_000)
    return host
  }

  test.each([
    ['another', 'navigate'],
    ['another', 'reload'],
    [undefined, 'navigate'],
  ])('reloads once when the host comes back with the build %s, having been opened by %s', async (build, navigation) => {
    const host = await seatedAndThenUpdated(build, navigation)
    expect([location.reload.mock.calls.length, host.got('join').length]).toEqual([1, 1])
  })

  test('has its seat after that, and does not reload again even if the builds still differ', async () => {
    const host = await seatedAndThenUpdated('another')
    const { room } = await openPage({ navigation: 'reload' })
    await comeBack()
    host.hangUp()
    await pass(30_000)
    expect([room.connected, new Set(host.got('join').map(({ key }) => key)).size]).toEqual([true, 1])
    expect(location.reload).not.toHaveBeenCalled()
  })

  test('that the browser brings back from its cache reloads at once', async () => {
    new FakeHost(OWN).build = 'another'
    await openPage({ navigation: 'back_forward' })
    expect(location.reload).toHaveBeenCalledOnce()
  })
})
