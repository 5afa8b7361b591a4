import { PRESETS } from '../../../../src/engine/house-rules'
import { Client } from '../../../support/client'
import { expectAccessible, SIZES } from './checks'
import { expectToFit } from './table-fit'

export { PLAIN_PARTY } from '../../../support/late-game'
export const MOGUL = PRESETS.mogul

/** Seat 0 is offered a group, and everyone could bid far more than its price. */
export const richOffer = ({ turn, players }) =>
  turn?.seat === 0 && turn.offer !== null && players.every(({ pops }) => pops >= 600)

/** A debt of seat 0 has just opened, with both levels and bare groups to raise it on. */
export function debtWithChoices({ debt, groups, players }, _, events) {
  const mine = Object.values(groups).filter(({ owner, mortgaged }) => owner === 0 && !mortgaged)
  const hasChoices = mine.some(({ level }) => level > 0) && mine.some(({ level }) => level === 0)
  return debt?.seat === 0 && events.at(-1).type === 'debtOpened' && hasChoices && debt.due - players[0].pops > 250
}

/** Takes a guest's seat in a resumed game, without a browser. */
export async function joinAsRival(host, saved, key) {
  const rival = await Client.connect({ host: host.link.host }, { key })
  await rival.must({ type: 'join', key, room: saved.room })
  await rival.until(() => rival.update?.clock.running)
  return rival
}

/** A device's line to the real host, on which all but the answers to pings can be held back. */
export function slowLine() {
  let held = null
  return {
    async before(page) {
      // A socket that is slow to open must not be passed by the HTTP transport, where nothing is held.
      await page.route(/\/poll/, () => {})
      await page.routeWebSocket(/\/ws$/, (client) => {
        client.connectToServer().onMessage((text) => {
          if (held && !['done', 'pong'].includes(JSON.parse(text).type)) held.push(() => client.send(text))
          else client.send(text)
        })
      })
    },
    hold: () => void (held = []),
    release() {
      for (const deliver of held) deliver()
      held = null
    },
  }
}

export async function expectFitsAndReads(page, mustSee) {
  for (const size of SIZES) {
    await expectToFit(page, size, mustSee)
    if (size.width === 360 || size.width === 1366) await expectAccessible(page)
  }
}
