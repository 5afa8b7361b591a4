import { bell, chord, knock, pluck, run, slide } from '../../../renderer/kit/sound/voices'

export const TEASE = bell(0, 9, 0.2, 0.2)
export const OPEN = [...bell(0, 24, 0.2), ...bell(0.06, 31, 0.4)]
export const FALSE_START = run(pluck, 0.1, [-5, -11], 0.22, 0.35)
export const SOLD = [slide(0, -2, -10, 0.1, 0.25)]
/** By grade: a till that rings longer for a better seat. */
export const GRABS = [[7], [12, 16], [16, 19, 24], [19, 24, 28, 31, 36]].map((tune) => [
  ...knock(0, 2600, 0.4),
  ...run(bell, 0.045, tune, 0.22, 0.22),
])
export const PRINTED = [
  ...[0, 0.05, 0.1, 0.15].flatMap((at) => knock(at, 3200, 0.25)),
  ...chord(0.22, [4, 12, 19], 0.45),
]
