import { expect, onTestFinished } from 'vitest'
import { SimulatedHost } from '../../support/simulated-host'

/** A simulated host that stops with the test, and must have logged only what `mayLog` matches. */
export async function simulatedHost({ dataDir, mayLog = /^$/ } = {}) {
  const host = await new SimulatedHost(dataDir).start()
  onTestFinished(async () => {
    await host.stop()
    expect(host.logged.filter((line) => !mayLog.test(line))).toEqual([])
  })
  return host
}

export async function gathering({ mayLog, ...options } = {}) {
  const host = await simulatedHost({ mayLog })
  return { host, ...(await host.gather(options)) }
}

export const idAt = (screen, seat) => screen.room.players[seat].id

export const standIn = (screen, seat, on = true) => screen.must({ type: 'standIn', player: idAt(screen, seat), on })

const PLAINEST = ['roll', 'skip', 'endTurn', 'pass', 'sell', 'mortgage']

/** People who are there make the plainest move, and time passes for the others and in shows, until a screen sees `isReached`. */
export async function playUntil(host, isReached) {
  for (let step = 0; step < 50_000; step++) {
    const screens = [...host.screens].filter(({ update }) => update)
    if (isReached(screens[0])) return
    const { waitingOn, actions, state } = screens[0].update
    const seat = waitingOn.find((seat) => screens.some(({ seats }) => seats.includes(seat)))
    const mover = screens.find(({ seats }) => seats.includes(seat))
    if (!mover || state.show) host.time.pass(100)
    else await mover.play(seat, PLAINEST.flatMap((plain) => actions[seat].filter(({ type }) => type === plain))[0])
  }
  throw new Error('The game never got there')
}
