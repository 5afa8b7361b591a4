import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Seat } from '../../../engine/state'
import type { ClientRequest } from '../../../protocol/client-messages'
import type { HostMessage } from '../../../protocol/host-messages'
import type { Link } from '../../../protocol/links'
import type { Reaction, RoomView } from '../../../protocol/room-view'
import { useFirewall } from './firewall'
import type { Failure } from './host-connection'
import { createListeners } from './listeners'
import { useOwnHost } from './own-host'
import { showFailure } from './show-failure'
import { type StoredVisit, visitTo } from './stored-visits'
import { type Problem, Visit, type VisitOptions, type VisitState } from './visit'

/** The room that this screen is in, or on its way into. */
export const useRoom = defineStore('room', () => {
  const ownHost = useOwnHost()
  const view = shallowRef<RoomView | null>(null)
  /** Null outside a room, and in a finished game whose host has gone. */
  const presence = ref<Exclude<VisitState, 'ended'> | null>(null)
  const problem = ref<Problem | null>(null)
  /** Where the latest join was headed. */
  const destination = shallowRef<{ stored: StoredVisit; options: VisitOptions } | null>(null)
  /** An address that says it has this room but cannot prove it, so the player is asked. */
  const doubtedAddress = ref<string | null>(null)
  /** Where the last visit ended. A browser can go there when this app cannot. */
  const lastInvitation = shallowRef<Link | null>(null)
  const connected = computed(() => presence.value === 'inside')
  const mySeats = computed(() => view.value?.players.flatMap((player, seat) => (player.mine ? [seat] : [])) ?? [])
  const messages = createListeners<[HostMessage]>()
  const reactions = createListeners<[{ seat: Seat; reaction: Reaction }]>()
  let visit: Visit | null = null

  function begin(stored: StoredVisit, options: VisitOptions = {}): Visit {
    visit?.stop()
    dismiss()
    visit = new Visit(stored, options, ownHost, { onChange: follow, onMessage: hear, onEnd: end })
    follow()
    return visit
  }

  function follow(): void {
    presence.value = visit && visit.state !== 'ended' ? visit.state : null
    doubtedAddress.value = visit?.newAddresses.doubted ?? null
  }

  function hear(message: HostMessage): void {
    if (message.type === 'room') view.value = message.room
    if (message.type === 'reaction') reactions.call(message)
    messages.call(message)
  }

  function end(reason: Problem | null): void {
    lastInvitation.value = visit?.invitation ?? null
    visit = null
    follow()
    if (!reason) destination.value = null
    // The results stay up when the host goes home first.
    const hostWentHome = (reason === 'closed' || reason === 'gone') && !view.value?.hosting
    if (hostWentHome && view.value?.phase === 'over') return
    problem.value = reason
    view.value = null
  }

  function dismiss(): void {
    view.value = problem.value = destination.value = null
  }

  async function enter(stored: StoredVisit, options: VisitOptions = {}): Promise<void> {
    if (view.value) await leave()
    begin(stored, options).join()
    destination.value = { stored, options }
  }

  /** The owner's way in: `createRoom` or `resumeGame`. */
  async function open(message: ClientRequest): Promise<Failure | null> {
    const firewall = useFirewall()
    if (firewall.asksBeforeOpening(message) && !(await firewall.explain('hosting'))) return null
    return begin(visitTo({ host: null })).open(message)
  }

  /** The owner's leaving closes the room. A game under way is saved, and a guest's seat is kept. */
  async function leave(): Promise<void> {
    const left = visit?.leave({ type: view.value?.hosting ? 'closeRoom' : 'leave' })
    dismiss()
    await left
  }

  /** Ends the visit for a cause that the player must be told. */
  function abandon(reason: Problem): void {
    void visit?.leave({ type: 'leave' })
    view.value = null
    problem.value = reason
  }

  /** The player's word on `doubtedAddress`. */
  function settleDoubt(address: string, isTheHost: boolean): void {
    visit?.newAddresses.settle(address, isTheHost ? 'trusted' : 'dismissed')
    follow()
  }

  /** Null means done. */
  async function request(message: ClientRequest): Promise<Failure | null> {
    return visit ? visit.connection.request(message) : 'offline'
  }

  /** A request whose failure is shown as a notice. */
  async function tell(message: ClientRequest): Promise<Failure | null> {
    return showFailure(await request(message))
  }

  return {
    view,
    presence,
    problem,
    destination,
    doubtedAddress,
    lastInvitation,
    connected,
    mySeats,
    enter,
    open,
    leave,
    abandon,
    settleDoubt,
    request,
    tell,
    onMessage: messages.add,
    onReaction: reactions.add,
  }
})
