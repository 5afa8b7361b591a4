import { bell, chord, knock, pluck, run, slide } from '../../../renderer/kit/sound/voices'

const BASS = [-12, -15, -19, -17]
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24]

/** A drum and a bass for each beat of four bars. */
export const BEATS = BASS.flatMap((bass) =>
  [0, 1, 2, 3].map((beat) => [
    ...(beat % 2 ? knock(0, 2400, 0.25) : [slide(0, -12, -30, 0.14, 0.5)]),
    ...pluck(0, bass + (beat % 2) * 12, 0.25, 0.18),
  ]),
)
/** The tune climbs with the combo. */
export const HITS = SCALE.map((tone) => bell(0, tone + 7, 0.22, 0.26))
export const STRAY = [slide(0, -5, -14, 0.12, 0.3)]
export const CHEER = [...run(bell, 0.06, [12, 16, 19, 24], 0.3, 0.2), ...chord(0.24, [0, 7, 16], 0.5)]
