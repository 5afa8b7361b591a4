import { n } from '../../kit/i18n/i18n'
import { fitAmount, type FittedAmount } from './amount-fit'
import { isSideways, type TileBox } from './geometry'

/** The width of a token or a coin beside the amount, in ems. */
const ICON = 1.1

interface Foot {
  box: TileBox
  compact: boolean
  textSize: number
  owned: boolean
  /** The price, or the rent once the group is owned. */
  pops: number
}

export interface FittedFoot {
  /** In pixels. */
  width: number
  amount: FittedAmount
  /** The level marks stand beside the amount, and not above it. */
  oneLine: boolean
  icon: 'owner' | 'coin' | null
  /** On a phone, the size in pixels that the amount leaves for a level mark. */
  mark: number
}

/** What there is room for under a group's name. The amount comes first. */
export function fitFoot({ box, compact, textSize, owned, pops }: Foot): FittedFoot {
  const sideways = isSideways(box.side)
  const width = box.width - (sideways ? box.picture : 0)
  // On a phone, a side tile's picture is too thin for the owner's token, so that keeps its place in the foot.
  const keptEms = compact ? (sideways && owned ? ICON : 0) + 0.1 : 0.6
  const roomEms = width / textSize - keptEms
  const amount = fitAmount(pops, roomEms, n)
  const spareEms = roomEms - amount.width

  const hasRoomForIcon = spareEms >= ICON * (compact ? 1 : 1.3)
  const showsIcon = owned && compact ? sideways : hasRoomForIcon
  const hasLineToSpare = box.height >= 12.6 * (box.name?.lines.length ?? 0) + 21
  const oneLine = compact && sideways && !hasLineToSpare
  const roomForMarks = oneLine ? spareEms * textSize : width - 2
  const icon = owned ? 'owner' : 'coin'
  return { width, amount, oneLine, icon: showsIcon ? icon : null, mark: Math.min(6, roomForMarks / 5.4) }
}
