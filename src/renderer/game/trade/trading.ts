import { createSharedComposable } from '@vueuse/core'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { refusalFor } from '../../../engine/actions'
import type { Command } from '../../../engine/commands'
import { questionOf } from '../../../engine/question'
import { remainingSeats, type Seat, type Trade } from '../../../engine/state'
import type { Failure } from '../session/host-connection'
import { useMatch } from '../session/match-store'
import { showFailure } from '../session/show-failure'
import { useControls } from '../controls/controls'
import { steady } from '../../kit/ui/steady'
import { useTable } from '../shown/table'
import { between, type Draft, emptyDraft, evenedOut, isEmpty, proposalOf, toggled, type TradeView } from './draft'
import { type Ending, needsTelling } from './news'

/**
 * This screen's trading. The desk is closed, or shows the draft, or shows the open offers. Only the player opens it,
 * and closing it keeps the draft. It follows the host's latest state, since the terms must be the ones that count.
 */
export const useTrading = createSharedComposable(() => {
  const [table, controls, match] = [useTable(), useControls(), useMatch()]
  const { mySeats, desk } = table
  const view = computed((): TradeView => ({
    ...table.view.value,
    state: match.latest?.state ?? table.state.value,
    bots: table.info.players.map(({ bot }) => bot),
  }))
  const written = shallowRef<Draft | null>(null)
  /** A price that the player has not set follows what the groups are worth now. */
  const draft = computed(() => written.value && evenedOut(view.value, written.value))
  /** The unsent draft that another has taken the place of. It is back once that one is sent or discarded. */
  let setAside: Draft | null = null
  const news = shallowRef<{ event: Ending; trade?: Trade } | null>(null)
  const sending = ref(false)

  const isMine = (seat: Seat) => mySeats.value.includes(seat)
  /** Those to answer come first, led by the latest between two people at this screen, who may be passing it over. */
  const offers = steady(() => {
    const open = view.value.state.trades ?? []
    const atThisScreen = open.filter(({ from, to }) => isMine(from) && isMine(to)).reverse()
    const received = open.filter(({ from, to }) => !isMine(from) && isMine(to))
    const sent = open.filter(({ from, to }) => isMine(from) && !isMine(to))
    return [...atThisScreen, ...received, ...sent]
  })
  const interrupted = computed(() => !!questionOf(view.value)?.interrupts)

  let openBefore = view.value.state.trades
  onScopeDispose(
    match.onUpdate(({ events, state }) => {
      const event = events.findLast((each) => needsTelling(each, mySeats.value, state.trades ?? []))
      if (event) news.value = { event, trade: openBefore?.find(({ id }) => id === event.trade) }
      openBefore = state.trades
    }),
  )
  watch(interrupted, (now) => now && (desk.value = null))
  watch(offers, (now) => now.length === 0 && desk.value === 'offers' && (desk.value = null))
  watch(mySeats, () => draft.value && !isMine(draft.value.from) && discard())

  const partnersOf = (seat: Seat) => remainingSeats(view.value.state).filter((other) => other !== seat)

  function open(what: 'draft' | 'offers'): void {
    table.showTab('now')
    news.value = null
    desk.value = what
  }

  function edit(next: Draft): void {
    written.value = next
    open('draft')
  }

  function editAnother(next: Draft): void {
    if (draft.value && draft.value !== next && !isEmpty(draft.value)) setAside = draft.value
    edit(next)
  }

  function discard(): void {
    written.value = setAside && isMine(setAside.from) ? setAside : null
    setAside = null
    if (desk.value === 'draft') desk.value = null
  }

  /** With no partner given, the first who owns a group. */
  function begin(from: Seat, partner?: Seat): Draft {
    const owners = Object.values(view.value.state.groups).map(({ owner }) => owner)
    const others = partnersOf(from)
    return emptyDraft(from, partner ?? others.find((seat) => owners.includes(seat)) ?? others[0] ?? from)
  }

  /** Opens the draft, or a new one about this player or group. */
  function start(subject?: { seat: Seat } | { tile: number }): void {
    const from = table.me.value
    if (from === null) return
    if (!subject) return edit(draft.value ?? begin(from))
    if ('tile' in subject) return editAnother(toggled(view.value, begin(from), subject.tile))
    const partner = partnersOf(from).find((seat) => seat === subject.seat)
    const kept = draft.value?.from === from && draft.value.to === partner ? draft.value : null
    editAnother(kept ?? begin(from, partner))
  }

  // While the draft is open, the board and the list of players choose for it. Anything else is looked at as ever.
  watch(table.inspected, (subject) => {
    if (!subject || !desk.value) return
    const now = desk.value === 'draft' ? draft.value : null
    if (now && 'tile' in subject && view.value.state.groups[subject.tile]) edit(toggled(view.value, now, subject.tile))
    else if (now && 'seat' in subject && partnersOf(now.from).includes(subject.seat))
      edit(between(view.value, now, now.from, subject.seat))
    else desk.value = null
  })
  watch(table.tab, (tab) => tab !== 'now' && (desk.value = null))

  function refusalOf(seat: Seat, command: Command): Failure | null {
    return controls.hold.value ?? refusalFor(view.value, seat, command)
  }

  async function send(seat: Seat, command: Command): Promise<boolean> {
    if (sending.value || refusalOf(seat, command)) return false
    sending.value = true
    const failure = showFailure(await match.play(seat, command))
    sending.value = false
    return failure === null
  }

  async function propose(): Promise<void> {
    const [sent, asWritten] = [draft.value, written.value]
    if (!sent || !(await send(sent.from, proposalOf(sent)))) return
    if (written.value === asWritten) discard()
    if (sent.counters !== undefined) await send(sent.from, { type: 'decline', trade: sent.counters })
    if (isMine(sent.to) && offers.value.length > 0) open('offers')
  }

  return {
    view,
    desk,
    draft,
    news,
    offers,
    interrupted,
    isMine,
    partnersOf,
    open,
    edit,
    editAnother,
    start,
    discard,
    refusalOf,
    send,
    propose,
  }
})
