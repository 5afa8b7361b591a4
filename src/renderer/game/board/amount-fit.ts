import { TIGHTEST_SQUEEZE } from './name-fit'

/** In ems. A tile's amount changes with the game, so it is reckoned and not measured. */
const [DIGIT, SEPARATOR] = [0.58, 0.26]

export interface FittedAmount {
  text: string
  /** In ems, as it is set. */
  width: number
  squeeze: number
}

const widthOf = (text: string) => [...text].reduce((width, sign) => width + (/\w/.test(sign) ? DIGIT : SEPARATOR), 0)

/** The most exact way to write the amount within `room` ems: 12,480 or 12480, else 12.5k or 12k. */
export function fitAmount(amount: number, room: number, format: (value: number) => string): FittedAmount {
  const thousands = amount < 1000 ? [] : [Math.round(amount / 100) / 10, Math.round(amount / 1000)]
  const tighter = [String(amount), ...thousands.map((value) => `${format(value)}k`)]
  const text =
    widthOf(format(amount)) <= room
      ? format(amount)
      : (tighter.find((form) => widthOf(form) * TIGHTEST_SQUEEZE <= room) ?? tighter.at(-1) ?? '')
  const width = Math.min(room, widthOf(text))
  return { text, width, squeeze: width / widthOf(text) }
}
