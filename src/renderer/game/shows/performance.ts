import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import { promiseTimeout, until, useDocumentVisibility, useThrottleFn } from '@vueuse/core'
import { computed, onScopeDispose, ref, shallowRef } from 'vue'
import type { Seat } from '../../../engine/state'
import type { PerformerView } from '../../../protocol/shows'
import type { Show } from '../../../shows/show'
import { useRoom } from '../session/room-store'
import { useShow } from './show-store'

const PROGRESS_EVERY_MS = 200

const isCalled = ({ status }: PerformerView): boolean => status === 'offered' || status === 'begun'

/** Leads the people at this screen through their steps of one show, for as long as its component is mounted. */
export function usePerformance(id: string, show: Show) {
  const [room, store] = [useRoom(), useShow()]
  const visibility = useDocumentVisibility()
  /** Tells the host a reload from a dropped line. */
  const page = bytesToHex(randomBytes(8))
  const phase = ref<'watching' | 'handover' | 'countdown' | 'performing'>('watching')
  /** Whose step it is or was last. The seat is null for a watcher. */
  const current = shallowRef<{ seat: Seat | null; step: number } | null>(null)
  const task = shallowRef<unknown>(null)
  const msLeft = ref(0)
  /** A reload has cost the step. */
  const isForfeit = ref(false)
  const isGone = ref(false)
  let awaitsTask = false

  const part = computed(() => store.parts.find(({ seat }) => seat === current.value?.seat))
  const hasResult = () => (part.value?.results.length ?? 0) > (current.value?.step ?? 0)
  const isDue = () => !isGone.value && !!part.value && isCalled(part.value) && !hasResult()
  const waitFor = (condition: () => unknown) => until(() => isGone.value || !!condition()).toBe(true)

  onScopeDispose(() => (isGone.value = true))
  onScopeDispose(
    room.onMessage((message) => {
      if (message.type !== 'showTask' || message.show !== id || !awaitsTask) return
      if (message.seat !== current.value?.seat || message.step !== current.value.step) return
      // It comes again after a dropped line, which must not restart the step.
      awaitsTask = false
      msLeft.value = message.msLeft
      task.value = message.task
    }),
  )

  /** The screen stays in this phase until `goOn`, or until the host has given up on the step. */
  async function pauseAt(stop: 'handover' | 'countdown'): Promise<void> {
    phase.value = stop
    await waitFor(() => phase.value !== stop || !isDue())
  }

  async function perform({ seat, results, status }: PerformerView): Promise<void> {
    const isNewcomer = phase.value !== 'performing' || seat !== current.value?.seat
    const step = results.length
    current.value = { seat, step }
    if (isNewcomer && store.parts.length > 1) await pauseAt('handover')
    if (isNewcomer && status === 'offered' && (step === 0 || !show.calm)) await pauseAt('countdown')
    if (!isDue()) return void (phase.value = 'watching')

    phase.value = 'performing'
    awaitsTask = true
    const asked = store.deliver({ type: 'showStep', show: id, seat, step, page })
    void asked.then((failure) => (isForfeit.value = failure === 'noSecondTry'))
    const isOut = () => !part.value || part.value.status === 'done'
    await waitFor(() => hasResult() || isOut() || (!isDue() && store.parts.some(isCalled)))
    awaitsTask = false
    task.value = null
    if (hasResult()) await promiseTimeout(show.revealMs)
    if (isOut()) phase.value = 'watching'
  }

  async function run(): Promise<void> {
    while (!isGone.value) {
      // A forgotten tab must not use up the step of the one that is looked at.
      const called = () => (visibility.value === 'visible' ? store.parts.find(isCalled) : undefined)
      await waitFor(called)
      const next = called()
      if (next && !isGone.value) await perform(next)
    }
  }

  function answer(given: unknown): void {
    if (task.value === null || !current.value) return
    task.value = null
    void store.deliver({ type: 'showAnswer', show: id, ...current.value, answer: given })
  }

  function sendProgress(progress: number[]): void {
    const { seat = null, step = 0 } = current.value ?? {}
    if (seat !== null && task.value !== null)
      void room.request({ type: 'showProgress', show: id, seat, step, progress })
  }

  void run()
  return {
    phase,
    part,
    task,
    msLeft,
    isForfeit,
    answer,
    tell: useThrottleFn(sendProgress, PROGRESS_EVERY_MS, true),
    goOn: () => void (phase.value = 'performing'),
  }
}
