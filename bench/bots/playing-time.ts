import { botDelayMs } from '../../src/protocol/pacing'

/** Assumed, not measured on people: a press that needs no thought, any other, and a show with its introduction. */
const PERSON_MS = { routine: 1500, choice: 4000, show: 45_000 }
const ROUTINE = ['roll', 'endTurn']

/** How long these moves of self-play take at normal speed, with people in the first `people` seats. */
export function minutesOf(moves, people) {
  let ms = 0
  for (const { cause, events } of moves) {
    ms += botDelayMs(events, 'normal')
    if (events.some(({ type }) => type === 'showOpened')) ms += PERSON_MS.show
    if (cause.seat < people) ms += PERSON_MS[ROUTINE.includes(cause.command.type) ? 'routine' : 'choice']
  }
  return ms / 60_000
}
