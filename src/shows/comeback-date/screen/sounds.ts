import { bell, chord, knock, type Note, pluck, run, slide } from '../../../renderer/kit/sound/voices'
import { WEEK_MS, WEEKS } from '../comeback-date'

/** The same for every week, since the next person may be listening. */
export const PICKED = knock(0, 1800, 0.4)
export const SEALED = [...knock(0, 500), ...bell(0.08, 12)]
export const COUNTDOWN: Note[] = WEEKS.flatMap((week) => pluck((week * WEEK_MS) / 1000, week * 2))
export const ALONE = [...run(bell, 0.08, [12, 16, 19, 24]), ...chord(0.32, [0, 7, 16], 0.7)]
export const CLASH = [...chord(0, [-6, -5, 1], 0.4), slide(0.15, -2, -14, 0.5)]
