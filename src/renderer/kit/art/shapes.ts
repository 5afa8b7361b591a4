/** Paths for the motifs that many drawings share. `size` is half the width. */

const round = (value: number): number => Math.round(value * 100) / 100

/** Fills a path template whose numbers are in units of `size`, starting from the given point. */
function scaled(x: number, y: number, size: number, relativePath: string): string {
  return `M${round(x)} ${round(y)}${relativePath.replace(/[\d.]+/g, (value) => String(round(Number(value) * size)))}`
}

export function heart(x: number, y: number, size: number): string {
  return scaled(
    x,
    y - size * 0.52,
    size,
    'c0.26 -0.6 1 -0.46 1 0.24c0 0.5 -0.52 0.9 -0.9 1.13q-0.1 0.06 -0.2 0c-0.38 -0.23 -0.9 -0.63 -0.9 -1.13c0 -0.7 0.74 -0.84 1 -0.24z',
  )
}

export function sparkle(x: number, y: number, size: number): string {
  return scaled(x, y - size, size, 'q0.18 0.82 1 1q-0.82 0.18 -1 1q-0.18 -0.82 -1 -1q0.82 -0.18 1 -1z')
}

export function star(x: number, y: number, size: number): string {
  return scaled(
    x,
    y - size,
    size,
    'l0.31 0.57 0.64 0.12 -0.45 0.47 0.09 0.65 -0.59 -0.28 -0.59 0.28 0.09 -0.65 -0.45 -0.47 0.64 -0.12z',
  )
}

export function disc(x: number, y: number, size: number): string {
  return `M${round(x - size)} ${round(y)}a${round(size)} ${round(size)} 0 1 0 0 -0.01z`
}
