import { useEventListener } from '@vueuse/core'
import { computed, inject, type InjectionKey, onScopeDispose, provide, ref, shallowRef, watch } from 'vue'
import type { GameEvent } from '../../../engine/events'
import { type PublicView, remainingSeats, type Seat } from '../../../engine/state'
import { answerableTrades, type Question, questionOf } from '../../../engine/question'
import type { GameInfo } from '../../../protocol/host-messages'
import type { PlayerView } from '../../../protocol/room-view'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { useSettings } from '../../kit/settings/settings'
import { closeOnBack } from '../../kit/ui/back'
import { steady } from '../../kit/ui/steady'
import { AnimationQueue, type Frame, restingAt } from './animation-queue'
import { cardOnShow, withoutCountered } from './recent-events'
import { journeyOf } from './flights'
import { areTotalsHidden, HIDDEN_TOTAL } from './hidden-totals'

export type Inspected = { tile: number } | { seat: Seat } | null
export type Tab = 'now' | 'groups' | 'log'

/** More than a round of six players who all build. */
const RECENT_MOVES = 60

const ASKED_FOR: Record<Question['kind'], 'turn' | 'bid'> = {
  turn: 'turn',
  bias: 'turn',
  offer: 'turn',
  auction: 'bid',
  debt: 'turn',
  show: 'turn',
}

const NOT_IN_THE_ROOM = {
  mine: false,
  isHost: false,
  away: false,
  standIn: false,
  awaited: false,
  wasMine: false,
  standInReport: null,
}

function createTable(info: GameInfo) {
  const [match, room, settings] = [useMatch(), useRoom(), useSettings()]
  if (!match.latest) throw new Error('A table needs the first update of its game')
  const frame = shallowRef<Frame>(restingAt(match.latest))
  const speed = () => (document.hidden ? 'instant' : settings.chosen.speed)
  const queue = new AnimationQueue(frame.value, speed, (next) => (frame.value = next))
  const skip = () => queue.skip()
  onScopeDispose(match.onUpdate((update) => update.game === info.id && queue.push(update)))
  onScopeDispose(skip)
  useEventListener(document, 'visibilitychange', skip)

  const state = computed(() => frame.value.state)
  const beat = computed(() => frame.value.beat)
  const players = computed(() =>
    info.players.map((identity): PlayerView => {
      const present = room.view?.players.find(({ id }) => id === identity.id)
      return { ...NOT_IN_THE_ROOM, ...identity, ...present }
    }),
  )
  const mySeats = steady(() => remainingSeats(state.value).filter((seat) => players.value[seat]?.mine))
  const view = computed((): PublicView => ({ board: info.board, rules: info.rules, state: state.value }))
  const question = steady(() => questionOf(view.value))
  const awaited = steady(() => question.value?.seats ?? [])
  const asked = steady(() => awaited.value.filter((seat) => mySeats.value.includes(seat)))
  const nextOfMine = computed(() => mySeats.value.find((seat) => seat >= (state.value.turn?.seat ?? 0)))

  /** The shown moves from move number `from` on. The last is the one being acted out, as far as it has come. */
  function shownMoves(from: number): GameEvent[][] {
    const { moves, played } = frame.value
    return match.history.length < moves ? [] : withoutCountered([...match.history.slice(from, moves), played])
  }

  const recentFrom = (first: number) => shownMoves(Math.max(first, frame.value.moves - RECENT_MOVES)).flat()
  const recent = computed(() => recentFrom(0))
  const sinceTakeover = computed(() => recentFrom(Math.max(...info.players.map(({ tookOver }) => tookOver?.move ?? 0))))
  const tellable = computed(() => {
    const now = beat.value?.event
    if (now?.type === 'diceRolled') return []
    return now && now.type !== 'moved' ? [...sinceTakeover.value, now] : sinceTakeover.value
  })
  const inspected = shallowRef<Inspected>(null)
  const tab = ref<Tab>('now')
  const desk = ref<'draft' | 'offers' | null>(null)
  const totalsHidden = computed(() => areTotalsHidden(frame.value))
  const canTrade = computed(
    () => info.rules.trading && !totalsHidden.value && Object.keys(state.value.groups).length > 0,
  )
  // The last owner may go out during a draft, and the desk then goes without being closed.
  watch(canTrade, () => (desk.value = null))
  const motion = computed(() => (settings.reducedMotion ? null : beat.value))
  closeOnBack(inspected, () => (inspected.value = null))

  function showTab(next: Tab): void {
    inspected.value = null
    tab.value = next
  }

  return {
    info,
    frame,
    state,
    beat,
    skip,
    players,
    /** This screen's seats that are still in the game. */
    mySeats,
    shownMoves,
    view,
    /** What the shown state asks. */
    question,
    /** The words for whoever is asked: it is their turn, or their bid. */
    askedFor: computed(() => (question.value ? ASKED_FOR[question.value.kind] : 'turn')),
    /** The seats that may answer it. */
    awaited,
    /** Those of them that are this screen's. */
    asked,
    /** The beat, unless the player has asked for no motion. */
    motion,
    journey: computed(() => motion.value && journeyOf(motion.value)),
    /** The game waits for this screen. */
    myTurn: computed(() => asked.value.length > 0),
    /** Of this screen's seats, the one that is asked now or plays next. */
    me: computed(() => asked.value[0] ?? nextOfMine.value ?? mySeats.value[0] ?? null),
    totalsHidden,
    /** A player's pops or net worth in words, unless the ending keeps it a secret. */
    total: (text: string) => (totalsHidden.value ? HIDDEN_TOTAL : text),
    /** There is nothing to trade until somebody owns a group. */
    canTrade,
    /** The latest offer that waits for a person. A bot answers too fast to be read. */
    openOffer: computed(() => answerableTrades(view.value).findLast(({ to }) => !info.players[to]?.bot)),
    recent,
    /** What a caption may tell: nothing from before a takeover, and a roll or a walk only once it is over. */
    tellable,
    card: steady(() => cardOnShow(beat.value?.event.type === 'cardDrawn' ? [beat.value.event] : recent.value)),
    inspected,
    /** The tile that is inspected, if it is a tile. */
    selected: computed(() => (inspected.value && 'tile' in inspected.value ? inspected.value.tile : null)),
    tab,
    showTab,
    /** What the trade desk shows, while it is open. */
    desk,
  }
}

export type Table = ReturnType<typeof createTable>

const TABLE: InjectionKey<Table> = Symbol('table')

/** One game as this screen shows it. Every part of the table draws from the shown state, never from the latest. */
export function provideTable(info: GameInfo): Table {
  const table = createTable(info)
  provide(TABLE, table)
  return table
}

export function useTable(): Table {
  const table = inject(TABLE)
  if (!table) throw new Error('This component belongs inside a GameTable')
  return table
}
