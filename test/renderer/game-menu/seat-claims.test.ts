import { expect, test } from 'vitest'
import { claimBanners } from '../../../src/renderer/game/banners/claim-banners'
import { useStandInBanners } from '../../../src/renderer/game/banners/stand-in-banners'
import { useSeatClaims } from '../../../src/renderer/game/seats/seat-claims'
import { comeBack, joinLink } from '../../../src/renderer/game/session/join'
import { CODE, FakeHost, openPage, OWN, pass, roomMessage } from '../session/fake-world'

const players = roomMessage().room.players.map((player) => ({ ...player, mine: false, away: true }))

/** A screen with no seat comes into a room where everyone is away. */
async function arriveIn(phase) {
  const host = new FakeHost(OWN)
  host.answers.join = () => host.admit({ phase, players })
  const { room } = await openPage()
  const claims = useSeatClaims()
  await joinLink({ host: OWN, code: CODE })
  await pass()
  return { host, room, claims }
}

test('whoever comes into a game with empty seats is asked for their name', async () => {
  expect((await arriveIn('playing')).claims.choosing).toBe(true)
})

test.each(['lobby', 'over'])('a watcher who was there in the phase %s is not, when a game begins', async (phase) => {
  const { host, claims } = await arriveIn(phase)
  host.admit({ players })
  await pass()
  expect([claims.empty.length, claims.choosing]).toEqual([2, false])
})

test('only requests that share no seat are let in at once, and one more makes it another question', async () => {
  const { room } = await arriveIn('playing')
  const seated = ['a', 'b', 'c', 'd'].map((id) => ({ ...players[0], id, name: id }))
  const claim = (player, ...along) => ({ id: player, player, along, mine: false, asker: { players: [], number: 11 } })
  const firstBanner = (...claims) => claimBanners({ ...room.view, hosting: true, players: seated, claims })[0]

  const two = firstBanner(claim('a'), claim('b'))
  const three = firstBanner(claim('a'), claim('b'), claim('c'))
  expect([two.kind, three.kind]).toEqual(['claims', 'claims'])
  expect(three.about).not.toBe(two.about)
  expect(firstBanner(claim('a'), claim('b'), claim('c', 'd'), claim('d')).words).toEqual({ who: 'a and b' })
})

async function reload() {
  await openPage()
  await comeBack()
  await pass()
}

test('a no to the empty seats outlasts a reload, but not the absence', async () => {
  const { host, claims } = await arriveIn('playing')
  claims.declineEmpty()
  await reload()
  const reloaded = useSeatClaims()
  expect(reloaded.empty).toEqual([])
  host.admit({ players: [players[0], { ...players[1], away: false }] })
  await pass()
  host.admit({ players })
  await pass()
  expect(reloaded.empty).toMatchObject([{ name: 'Oscar' }])
})

test('a stand-in’s report stays read after a reload, and the next one is shown even if it says the same', async () => {
  const standInReport = { found: 1500, spent: 0, raised: 0, turns: 1, bought: [], levels: 0 }
  const [mine, other] = roomMessage().room.players
  const reported = { players: [{ ...mine, standInReport }, other] }
  const { host } = await arriveIn('playing')
  host.answers.join = () => host.admit(reported)
  await reload()
  useStandInBanners()()[0].actions.ok()
  await reload()
  const banners = useStandInBanners()
  expect(banners()).toEqual([])
  host.admit()
  await pass()
  host.admit(reported)
  await pass()
  expect(banners()).toMatchObject([{ kind: 'standInReport' }])
})
