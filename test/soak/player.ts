import { setTimeout as sleep } from 'node:timers/promises'
import { Chooser } from './chooser'
import { countHit, openDeals } from './deals'
import { Device } from './device'
import { performInShows } from './perform'

/** Keeps a player under the host's limit on messages a second, repeats included. */
const THINK_MS = 12
/** A debt or a proposal may last a single move, so players dwell on it for long enough that a kill can be aimed. */
const DWELL_MS = 40
/** Debts are few, so a debtor drops out this many times as often. */
const DEBTORS_BAD_LUCK = 10
const DISCONNECTS = ['closed', 'reset', 'stranded']

/**
 * A device that plays its seat at random, and writes all of it in the ledger. `habits.repeats` and
 * `habits.disconnects` are chances per command.
 */
export class Player extends Device {
  counts = {}
  toldBefore = 0
  /** Says nothing in an auction until the host has passed for it once. */
  silentBidder = false
  /** By request id. The host answers straight after the update that a command caused. */
  movesWhenDone = new Map()

  constructor(hosts, ledger, random, habits, Socket) {
    super(hosts, undefined, Socket)
    Object.assign(this, { ledger, random, habits, chooser: new Chooser(random) })
    this.beforeJoin = () => (this.toldBefore = ledger.told)
    this.connection.listen((event) => {
      const tellsOfGame = event.type === 'update'
      if (tellsOfGame) this.hearUpdate(this.update)
      if (event.type === 'done') this.movesWhenDone.set(event.id, this.update?.moves)
      // A join is answered after its update, and counts only once that answer has been handled.
      if (tellsOfGame || event.type === 'done') setImmediate(() => this.play())
    })
    performInShows(this)
  }

  hearUpdate(update) {
    this.ledger.witness(update, this.toldBefore)
    if (update.events.some(({ type, seat }) => type === 'auctionPassed' && seat === this.seat))
      this.silentBidder = false
    if (this.random() < this.habits.disconnects / 6) this.dropOut()
  }

  get mayAct() {
    if (!this.inside || !this.update?.state.turn || this.update.state.show) return false
    const { state, waitingOn } = this.update
    if (this.silentBidder && state.auction) return false
    return waitingOn.includes(this.seat) || (this.heard.game.game.rules.trading && this.update !== this.considered)
  }

  async play() {
    if (this.playing) return
    this.playing = true
    while (this.mayAct) {
      const dwells = openDeals(this.update.state, this.seat).some((deal) => deal !== 'auction')
      await sleep(dwells ? DWELL_MS : THINK_MS)
      if (this.mayAct) await this.move()
    }
    this.playing = false
  }

  async move() {
    const { habits, last } = this
    this.considered = this.update
    const order = this.unanswered && last.prompt === this.update.prompt ? last : this.newOrder()
    if (!order) return
    // As the app does, a command that got no answer is sent again after the reconnect.
    if (last && last !== order && (this.unanswered || this.random() < habits.repeats)) this.repeat(last)
    const answer = this.send((this.last = order))
    if (this.random() < habits.repeats) this.repeat(order)
    if (this.random() < habits.disconnects * (order.deals.includes('debt') ? DEBTORS_BAD_LUCK : 1)) this.dropOut()
    const refusal = await answer
    this.unanswered = refusal === 'offline'
    if (refusal && refusal !== 'offline') this.ledger.refusals.push(refusal)
  }

  newOrder() {
    const { seat, update } = this
    const command = this.chooser.choose(this.heard.game.game, update, seat)
    return command && this.ledger.order({ seat, prompt: update.prompt, command, deals: openDeals(update.state, seat) })
  }

  async send(order, prompt = order.prompt) {
    const { seat, command } = order
    order.unrefused += 1
    const answer = this.connection.request({ type: 'command', game: this.update.game, seat, prompt, command })
    const id = this.connection.lastId
    const refusal = await answer
    if (refusal === null) this.ledger.acknowledge(order, this.movesWhenDone.get(id) - 1)
    else if (refusal !== 'offline') order.unrefused -= 1
    return refusal
  }

  repeat(order) {
    countHit(this.counts, 'repeats', order.deals)
    void this.send(order)
  }

  dropOut() {
    if (!this.inside) return
    countHit(this.counts, 'disconnects', openDeals(this.update.state, this.seat))
    this.disconnect(this.chooser.pick(DISCONNECTS))
  }
}
