import { setTimeout as sleep } from 'node:timers/promises'
import { Device } from './device'

/** Keeps a player under the host's limit on messages a second, repeats included. */
const THINK_MS = 12
const DISCONNECTS = ['closed', 'reset', 'stranded']

/**
 * A device that plays its seat at random, and writes all of it in the ledger. `habits.repeats` and
 * `habits.disconnects` are chances per command.
 */
export class Player extends Device {
  counts = { repeats: 0, disconnects: 0 }
  toldBefore = 0
  givingUp = false

  constructor(hosts, ledger, random, habits) {
    super(hosts)
    Object.assign(this, { ledger, random, habits })
    this.beforeJoin = () => (this.toldBefore = ledger.told)
    this.connection.listen((event) => {
      if (event.type === 'update') ledger.witness(event, this.toldBefore)
      if (event.type === 'update' && this.random() < habits.disconnects / 6) this.dropOut()
      // A join is answered after its update, and counts only once that answer has been handled.
      if (event.type === 'update' || event.type === 'done') setImmediate(() => this.play())
    })
  }

  get isMyTurn() {
    return this.inside && this.update?.state.turn?.seat === this.seat
  }

  async play() {
    if (this.playing) return
    this.playing = true
    while (this.isMyTurn) {
      await sleep(THINK_MS)
      if (this.isMyTurn) await this.move()
    }
    this.playing = false
  }

  async move() {
    const { game, prompt, moves, actions } = this.update
    const { seat, habits, last } = this
    const choices = actions[seat].filter(({ type }) => (type === 'resign') === this.givingUp)
    const { command } = (this.ledger.orders[moves] ??= { seat, command: this.pick(choices) })
    const order = { moves, message: { type: 'command', game, seat, prompt, command } }
    // As the app does, a command that got no answer is sent again after the reconnect.
    if (last && last.moves < moves && (this.unanswered || this.random() < habits.repeats)) this.repeat(last)
    const answer = this.send((this.last = order))
    if (this.random() < habits.repeats) this.repeat(order)
    if (this.random() < habits.disconnects) this.dropOut()
    const refusal = await answer
    this.unanswered = refusal === 'offline'
    if (refusal && refusal !== 'offline') this.ledger.refusals.push(refusal)
  }

  async send({ moves, message }) {
    const refusal = await this.connection.request(message)
    if (refusal === null) this.ledger.acknowledge(moves)
    return refusal
  }

  repeat(order) {
    this.counts.repeats += 1
    void this.send(order)
  }

  dropOut() {
    if (!this.inside) return
    this.counts.disconnects += 1
    this.disconnect(this.pick(DISCONNECTS))
  }

  pick(choices) {
    return choices[Math.floor(this.random() * choices.length)]
  }
}
