import { createInjectionState, refAutoReset, until } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { actionsFor, refusalFor } from '../../../engine/actions'
import type { Command } from '../../../engine/commands'
import { dangerAfter, type Purchase } from '../../../engine/danger'
import { raisePlan } from '../../../engine/raise-plan'
import type { PublicView } from '../../../engine/state'
import { questionOf } from '../../../engine/question'
import type { BuildOption } from '../board/build-option'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { showFailure } from '../session/show-failure'
import { holdsNoChoice, useAutoEnd } from './auto-end'
import { bestBuild, buildsFor, commandsFor, highestBuild } from './building'
import { mustBeSeenFirst } from './unseen-moves'
import { nextStep, type Step } from './next-step'
import { REST_MS } from '../../kit/ui/presses'
import { steady } from '../../kit/ui/steady'
import type { Table } from '../shown/table'

/** These have a button for each group, and leave the rest of the screen as it is. */
const ON_A_GROUP: Command['type'][] = ['build', 'sell', 'mortgage', 'redeem']

function createControls(table: Table) {
  const [match, room] = [useMatch(), useRoom()]
  const sending = ref(false)
  const justPlayed = refAutoReset(false, REST_MS)

  const animating = computed(() => {
    const { beat, moves, played } = table.frame.value
    if (beat === null) return false
    if (!match.historyComplete) return true
    const [current = [], ...later] = match.history.slice(moves)
    return mustBeSeenFirst([current.slice(played.length), ...later])
  })

  const hold = computed(() => (room.view?.paused ? 'paused' : room.connected ? null : 'offline'))

  /** The game as the host has it, while this screen may give commands. */
  const live = computed((): PublicView | null => {
    const state = match.latest?.state
    return !state || animating.value || hold.value ? null : { board: table.info.board, rules: table.info.rules, state }
  })
  /** The first of this screen's seats that the game waits for. */
  const acting = computed(() => {
    const question = live.value && questionOf(live.value)
    const seat = question?.seats.find((each) => table.players.value[each]?.mine)
    return live.value && question && seat !== undefined ? { seat, view: live.value, question } : null
  })
  const allows = (command: Command) => !!acting.value && !refusalFor(acting.value.view, acting.value.seat, command)

  /** The turn of this screen's, from its start until it rolls or plays one of the cards that it holds. */
  const cardTime = computed(() => {
    const { turn, players } = acting.value?.view.state ?? {}
    const isEarly = turn && !turn.hasRolled && !turn.cardPlayed
    return isEarly && players?.[turn.seat]?.hand && acting.value?.seat === turn.seat ? acting.value : null
  })
  const mayPlayCard = computed(
    () => !!cardTime.value && actionsFor(cardTime.value.view, cardTime.value.seat).some(({ type }) => type === 'play'),
  )

  /** The groups that can be picked as a bias, and the one of them that the player is looking at. */
  const picks = steady(() => (acting.value?.question.kind === 'bias' ? acting.value.question.tiles : []))
  const candidate = computed(() => {
    const tile = table.selected.value
    return tile !== null && picks.value.includes(tile) ? tile : null
  })

  const kind = computed(() => table.question.value?.kind)
  watch(kind, () => table.question.value?.interrupts && table.myTurn.value && table.showTab('now'))

  const plan = computed(() =>
    acting.value?.question.kind === 'debt' ? raisePlan(acting.value.view, acting.value.seat) : null,
  )
  /** The groups' buttons sell and mortgage, in place of building and redeeming. */
  const wantsToRaise = ref(false)
  const raising = computed(() => wantsToRaise.value || (kind.value === 'debt' && table.myTurn.value))
  watch([table.me, table.myTurn], () => (wantsToRaise.value = false))

  const step = computed((): Step | null => {
    if (plan.value) return 'raise'
    if (candidate.value !== null) return 'pick'
    return acting.value && nextStep(acting.value.view, acting.value.seat)
  })

  const builds = steady((): Record<number, BuildOption> => {
    const options = acting.value && !raising.value ? buildsFor(acting.value.view, acting.value.seat) : []
    return Object.fromEntries(options.map((option) => [option.tile, option]))
  })

  /** The levels that are put in view: on the group that the player is looking at, or else on the best one. */
  const buildOffer = computed<{ next: BuildOption; highest: BuildOption | null } | null>((previous = null) => {
    // It stands still while its levels go up one by one.
    if (sending.value) return previous
    if (!acting.value || acting.value.question.kind === 'offer') return null
    const tile = table.selected.value
    const looked = tile === null ? undefined : builds.value[tile]
    const next = looked ?? bestBuild(Object.values(builds.value))
    return next ? { next, highest: highestBuild(acting.value.view, acting.value.seat, next) } : null
  })

  /** The odds that a rent puts the player out on the roll after this purchase. */
  function dangerOf(purchase: Purchase): number {
    return acting.value && allows(purchase) ? dangerAfter(acting.value.view, acting.value.seat, [purchase]) : 0
  }
  /** The same for what the big button does. */
  const danger = computed(() => {
    if (candidate.value !== null) return dangerOf({ type: 'pick', tile: candidate.value })
    return step.value === 'buy' ? dangerOf({ type: 'buy' }) : 0
  })

  /** The turn that this very tab last played in. Another tab of the same seat must leave its end alone. */
  const playedIn = ref<string | null>(null)
  const thisTurn = () => `${match.latest?.state.round} ${match.latest?.state.turn?.seat}`

  /** Gives the commands one by one. It stops at a refusal, with the turn, and once they are no longer `wanted`. */
  async function play(commands: readonly Command[], wanted = () => true): Promise<void> {
    const [first] = commands
    if (!first || !acting.value || sending.value || !allows(first)) return
    const { seat } = acting.value
    const turn = thisTurn()
    playedIn.value = turn
    sending.value = justPlayed.value = true
    for (const [index, command] of commands.entries()) {
      const moves = match.latest?.moves
      table.skip()
      // A connection that is lost halfway may come back turns later.
      if (thisTurn() !== turn || !wanted() || showFailure(await match.play(seat, command))) break
      if (index < commands.length - 1) await until(() => match.latest?.moves).not.toBe(moves)
    }
    sending.value = false
  }

  async function send(command: Command): Promise<void> {
    if (sending.value || !allows(command)) return
    if (!ON_A_GROUP.includes(command.type)) table.showTab('now')
    await play([command])
  }

  /** Stops as soon as the debt is gone, whoever saw to that. */
  async function raise(): Promise<void> {
    const seat = acting.value?.seat
    table.showTab('now')
    await play(plan.value?.commands ?? [], () => match.latest?.state.debt?.seat === seat)
  }

  const endsIn = useAutoEnd(
    table,
    () => {
      const isIdle = !sending.value && !wantsToRaise.value && playedIn.value === thisTurn()
      return isIdle && acting.value !== null && holdsNoChoice(acting.value.view, acting.value.seat)
    },
    () => void send({ type: 'endTurn' }),
  )

  /** What the big button does. */
  function press(): void {
    if (animating.value) table.skip()
    else if (step.value === 'raise') void raise()
    else if (candidate.value !== null) void send({ type: 'pick', tile: candidate.value })
    else if (step.value && step.value !== 'pick') void send({ type: step.value })
  }

  return {
    live,
    /** The group that the big button would buy or pick. */
    lot: computed(() => (acting.value?.question.kind === 'offer' ? acting.value.question.tile : candidate.value)),
    /** Changes with what this screen is asked, so that a button's `does` can. */
    occasion: computed(() => `${acting.value?.question.kind} ${acting.value?.question.id}`),
    step,
    /** The finale waits out a double click too, since its buttons take the place of the last "End turn". */
    over: computed(() => table.state.value.outcome !== null && !table.beat.value && !justPlayed.value),
    animating,
    hold,
    waiting: computed(() => !table.myTurn.value && step.value === null),
    sending,
    builds,
    buildOffer,
    danger,
    endsIn,
    cardTime,
    mayPlayCard,
    picks,
    candidate,
    plan,
    raising,
    wantsToRaise,
    allows,
    dangerOf,
    send,
    build: (option: BuildOption) => play(commandsFor(option)),
    press,
  }
}

const [provideControls, injectControls] = createInjectionState(createControls)

export type Controls = ReturnType<typeof createControls>
export { provideControls }

export function useControls(): Controls {
  return injectControls() as Controls
}
