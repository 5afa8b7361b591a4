import { expect, onTestFinished, test } from 'vitest'
import { createRenderer } from 'vue'
import { joinLink } from '../../../src/renderer/game/session/join'
import { provideControls } from '../../../src/renderer/game/controls/controls'
import { provideTable } from '../../../src/renderer/game/shown/table'
import { CODE, FakeHost, gameMessage, openDesktop, OWN, pass, roomMessage, updateMessage } from '../session/fake-world'

/** Seat 0 has rolled, and can afford every level of its one group. */
function afterRolling(round, moves) {
  const update = updateMessage(moves)
  const turn = { ...update.state.turn, hasRolled: true, rollDue: false }
  return { ...update, state: { ...update.state, round, turn, groups: { 12: { owner: 0, level: 0 } } } }
}

function mountControls(info) {
  let controls
  const nothing = () => null
  const app = createRenderer({ createComment: () => ({}), insert: nothing, remove: nothing }).createApp({
    setup() {
      controls = provideControls(provideTable(info))
      return nothing
    },
  })
  app.mount({})
  onTestFinished(() => app.unmount())
  return controls
}

test.each([
  ['goes on in the same turn', 3, 5],
  ['builds nothing in a later turn', 4, 1],
])('building to the top, cut off by a lost connection, %s', async (_, roundOnReturn, levels) => {
  const host = new FakeHost(OWN)
  let now = afterRolling(3, 0)
  host.answers.join = () => [roomMessage(), gameMessage(), now].forEach((message) => host.send(message))
  const { match } = await openDesktop()
  await joinLink({ host: OWN, code: CODE })
  await pass()
  const controls = mountControls(match.info)

  let built = 0
  host.answers.command = ({ prompt }) => {
    if (prompt !== now.prompt) return 'stale'
    now = afterRolling(roundOnReturn, ++built)
    if (built > 1) return host.send(now)
    host.hangUp()
    return 'silence'
  }
  void controls.build(controls.buildOffer.value.highest)
  await pass(10_000)
  expect([built, controls.sending.value]).toEqual([levels, false])
})
