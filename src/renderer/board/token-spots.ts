import { boxAt, type Geometry, isUpright, type TileBox } from './geometry'

/** A token's centre, and its size as a share of the full one. */
export interface Spot {
  x: number
  y: number
  scale: number
}

/** Tokens may overlap a little, like people in a crowd, but their centres keep this share of their size apart. */
export const ELBOW_ROOM = 0.7

const CROWD_SCALES = [1, 1, 0.88, 0.78, 0.74, 0.72, 0.72]

/** Where each token stands. A crowd grows towards the stage, so it never covers a name. Null is off the board. */
export function tokenSpots(geometry: Geometry, positions: readonly (number | null)[]): (Spot | null)[] {
  const spots: (Spot | null)[] = []
  for (const [seat, tile] of positions.entries()) {
    if (tile === null) {
      spots.push(null)
      continue
    }
    const crowd = positions.filter((other) => other === tile).length
    let place = positions.slice(0, seat).filter((other) => other === tile).length
    let spot = spotOn(geometry, tile, place, crowd)
    // Two rows meet at each corner of the stage, and a crowd can reach its neighbour.
    while (spots.some((other) => other && touches(spot, other, geometry.tokenSize))) {
      spot = spotOn(geometry, tile, ++place, crowd)
    }
    spots.push(spot)
  }
  return spots
}

export function spotOn(geometry: Geometry, tile: number, place = 0, crowd = 1): Spot {
  const box = boxAt(geometry, tile)
  const scale = CROWD_SCALES[crowd] ?? 1
  const size = geometry.tokenSize * scale
  const frontage = box.side === 'left' || box.side === 'right' ? box.height : box.width
  const abreast = Math.min(crowd, 3, Math.max(1, Math.floor(frontage / (size * ELBOW_ROOM))))
  const pitch = Math.max(size * (ELBOW_ROOM + 0.01), Math.min(size, (frontage - size) / Math.max(1, abreast - 1)))
  const along = ((place % abreast) - (abreast - 1) / 2) * pitch
  const rank = Math.floor(place / abreast) * size * 0.8
  if (box.side === 'corner') return { ...inCorner(box, along, rank, size, Math.ceil(crowd / abreast)), scale }

  // Measured from the tile's edge at the stage: the first rank keeps clear of the text behind the picture.
  const foothold = geometry.compact ? Math.min(box.picture, size * 0.4) : box.picture
  const inward = rank - Math.min(foothold - size / 2, foothold / 2)
  const [x, y] = [box.x + box.width / 2 + along, box.y + box.height / 2 + along]
  if (isUpright(box.side)) return { x, y: box.side === 'top' ? box.y + box.height + inward : box.y - inward, scale }
  return { x: box.side === 'left' ? box.x + box.width + inward : box.x - inward, y, scale }
}

/** A corner has its name at the foot, and the crowd stands on the picture above it. */
function inCorner(box: TileBox, along: number, rank: number, size: number, ranks: number) {
  const crowdHeight = size * (1 + 0.8 * (ranks - 1))
  const floor = box.y + box.picture - Math.max(0, (box.picture - crowdHeight) / 2)
  return { x: box.x + box.width / 2 + along, y: floor - size / 2 - rank }
}

function touches(one: Spot, other: Spot, tokenSize: number): boolean {
  return Math.hypot(one.x - other.x, one.y - other.y) < tokenSize * Math.min(one.scale, other.scale) * ELBOW_ROOM
}
