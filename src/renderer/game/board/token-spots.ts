import { boxAt, type Geometry, isUpright, type TileBox } from './geometry'

/** A token's centre, and its size as a share of the full one. */
export interface Spot {
  x: number
  y: number
  scale: number
}

/** Tokens may overlap a little, like people in a crowd, but their centres keep this share of their size apart. */
export const ELBOW_ROOM = 0.7

const TIGHTEST_PITCH = ELBOW_ROOM + 0.01
const RANK_PITCH = 0.8
const MOST_ABREAST = 3
const CROWD_SCALES = [1, 1, 0.85, 0.76, 0.72, 0.7, 0.7]

/** Where each token stands. A crowd grows towards the stage, so it never covers a name. Null is off the board. */
export function tokenSpots(geometry: Geometry, positions: readonly (number | null)[]): (Spot | null)[] {
  const spots: (Spot | null)[] = positions.map(() => null)
  const standing = positions.flatMap((tile, seat) => (tile === null ? [] : { tile, seat }))
  // A corner does not touch the stage, so its tokens cannot give way and are placed first.
  const inCorner = ({ tile }: { tile: number }) => Number(boxAt(geometry, tile).side === 'corner')
  for (const { tile, seat } of standing.sort((one, other) => inCorner(other) - inCorner(one))) {
    const crowd = positions.filter((other) => other === tile).length
    let place = positions.slice(0, seat).filter((other) => other === tile).length
    let spot = spotOn(geometry, tile, place, crowd)
    // Two rows meet at each corner of the stage, and a crowd can reach its neighbour.
    while (spots.some((other) => other && touches(spot, other, geometry.tokenSize))) {
      spot = spotOn(geometry, tile, ++place, crowd)
    }
    spots[seat] = spot
  }
  return spots
}

export function spotOn(geometry: Geometry, tile: number, place = 0, crowd = 1): Spot {
  const box = boxAt(geometry, tile)
  if (box.side === 'corner') return spotInCorner(box, geometry.tokenSize, place, crowd)
  const scale = CROWD_SCALES[crowd] ?? 1
  const size = geometry.tokenSize * scale
  const frontage = isUpright(box.side) ? box.width : box.height
  // In single file, a crowd would reach the middle of a phone's stage.
  const leastAbreast = geometry.compact && crowd > 2 ? 2 : 1
  const abreast = Math.min(crowd, MOST_ABREAST, Math.max(leastAbreast, Math.floor(frontage / (size * TIGHTEST_PITCH))))
  const { along, back } = inRanks(place, abreast, size, frontage)

  // Measured from the tile's edge at the stage: the first rank keeps clear of the text behind the picture.
  const foothold = geometry.compact ? Math.min(box.picture, size * 0.3) : box.picture
  const inward = back - Math.min(foothold - size / 2, foothold / 2)
  const [x, y] = [box.x + box.width / 2 + along, box.y + box.height / 2 + along]
  if (isUpright(box.side)) return { x, y: box.side === 'top' ? box.y + box.height + inward : box.y - inward, scale }
  return { x: box.side === 'left' ? box.x + box.width + inward : box.x - inward, y, scale }
}

/** A corner has its name at the foot, and the crowd shrinks to fit the picture above it. */
function spotInCorner(box: TileBox, tokenSize: number, place: number, crowd: number): Spot {
  const abreast = crowd === 4 ? 2 : Math.min(crowd, MOST_ABREAST)
  const depth = 1 + RANK_PITCH * (Math.ceil(crowd / abreast) - 1)
  const size = Math.min(tokenSize, box.picture / depth, box.width / (1 + RANK_PITCH * (abreast - 1)))
  const { along, back } = inRanks(place, abreast, size, box.width)
  const top = box.y + (box.picture - size * depth) / 2
  return { x: box.x + box.width / 2 + along, y: top + size / 2 + back, scale: size / tokenSize }
}

function inRanks(place: number, abreast: number, size: number, frontage: number) {
  const pitch = Math.max(size * TIGHTEST_PITCH, Math.min(size, (frontage - size) / Math.max(1, abreast - 1)))
  return {
    along: ((place % abreast) - (abreast - 1) / 2) * pitch,
    back: Math.floor(place / abreast) * size * RANK_PITCH,
  }
}

function touches(one: Spot, other: Spot, tokenSize: number): boolean {
  return Math.hypot(one.x - other.x, one.y - other.y) < tokenSize * Math.min(one.scale, other.scale) * ELBOW_ROOM
}
