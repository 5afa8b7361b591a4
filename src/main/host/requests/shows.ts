import type { Seat } from '../../../engine/state'
import type { Performer } from '../shows/performer'
import type { ShowRun } from '../shows/show-run'
import { type Answer, forMember, type Handlers, type Member } from './handler'

interface Part {
  show: string
  seat: Seat | null
}

/** What a device says in a show. None of it is a move: the host makes one of the scores. */
export const shows = {
  showStance: forMember((message, member) => {
    const { room, device } = member
    const run = room.referee?.shows.run
    const isWatcher = message.seat === null && !run?.players.some(({ seat }) => holds(member, seat))
    if (run?.id === message.show && isWatcher) run.joinIn(device)
    return inOwnPart(message, member, (performer) => {
      const refusal = performer.take(message.stance)
      if (refusal || message.seat === null) return refusal
      room.referee?.attendance.noteSignOfLife()
      // Who steps on stage is back, as if they had made a move.
      if (message.stance !== 'out') room.seating.note('standInDismissed', [room.seating.at(message.seat)])
    })
  }),

  showStep: forMember(({ show, seat, step, page }, member) =>
    inOwnStep({ show, seat }, step, member, (performer, run) => {
      const { room, connection, device } = member
      if (!performer.isAtTheScreen) return 'stale'
      const now = room.referee?.match.clock.ms ?? 0
      const refusal = performer.begin({ page, atMs: room.services.time.now() }, run.deadlineFor(performer, now))
      // After a reload nobody need wait for that step. A second tab must not spoil it for the first, though.
      if (refusal && room.connections.of(device).length === 1) performer.runOut()
      if (refusal) return refusal
      const msLeft = Math.round(run.msLeftFor(performer, now))
      connection.send({ type: 'showTask', show, seat, step, task: performer.routine.task, msLeft })
    }),
  ),

  showAnswer: forMember(({ step, answer, ...part }, member) =>
    inOwnStep(part, step, member, (performer) => performer.receive(answer, member.room.services.time.now())),
  ),

  /** One too many is dropped without a word, since the next says more. */
  showProgress: forMember(({ step, progress, show, seat }, member) =>
    inOwnStep({ show, seat }, step, member, ({ status }) => {
      const { room, device } = member
      if (status !== 'begun') return 'stale'
      if (!room.showProgress.allows(device)) return
      room.showProgress.spend(device)
      room.connections.tellAll({ type: 'showProgress', show, seat, step, progress })
    }),
  ),
} satisfies Partial<Handlers>

function holds({ room, device }: Member, seat: Seat | null): boolean {
  return seat !== null && room.seating.players[seat]?.device === device
}

function inOwnPart({ show, seat }: Part, member: Member, act: (performer: Performer, run: ShowRun) => Answer): Answer {
  const run = member.room.referee?.shows.run
  if (run?.id !== show) return 'stale'
  if (seat !== null && !holds(member, seat)) return 'notYourSeat'
  const performer = seat === null ? run.watchers.get(member.device) : run.players.find((each) => each.seat === seat)
  return performer ? act(performer, run) : 'notPlaying'
}

function inOwnStep(
  part: Part,
  step: number,
  member: Member,
  act: (performer: Performer, run: ShowRun) => Answer,
): Answer {
  return inOwnPart(part, member, (performer, run) =>
    performer.bot || performer.routine.results.length !== step ? 'stale' : act(performer, run),
  )
}
