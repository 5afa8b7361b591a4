import { disc, heart, star } from '../../../renderer/kit/art/shapes'

/** By grade. Each emblem is drawn around 0, 0, so that the colour is never the only difference. */
export const LOOKS = [
  { colour: '#7c68b8', emblem: disc(0, 0, 4) },
  { colour: '#ff7ac3', emblem: heart(0, -1, 15) },
  { colour: '#ffd65c', emblem: star(0, 2, 19) },
  { colour: '#7df3ff', emblem: 'M-16 14-20-11l11 9L0-17l9 15 11-9-4 25z' },
] as const
