import { settle } from './checks'

/** The pixels of each part in a screenshot, as bytes of red, green, blue and alpha. `inset` leaves out its rim. */
async function pixelsOf(parts, png, inset = 0) {
  const found = await parts.evaluateAll(
    async (all, [data, inset]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` })
      await image.decode()
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true })
      pen.drawImage(image, 0, 0)
      return all.map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect()
        const box = [x + inset, y + inset, width - 2 * inset, height - 2 * inset]
        const { data } = pen.getImageData(...box.map((length) => Math.ceil(length * devicePixelRatio)))
        const bytes = btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''))
        return { name: part.textContent.trim() || part.getAttribute('class'), bytes }
      })
    },
    [png.toString('base64'), inset],
  )
  return found.map(({ name, bytes }) => ({ name, pixels: Buffer.from(bytes, 'base64') }))
}

/** The parts that do not look the same in all these screenshots. */
export async function showsThrough(parts, shots) {
  const [first, ...others] = await Promise.all(shots.map((png) => pixelsOf(parts, png, 2)))
  const differ = (one, other) => one.pixels.some((byte, at) => Math.abs(byte - other.pixels[at]) > 48)
  return first.filter((part, index) => others.some((other) => differ(part, other[index]))).map(({ name }) => name)
}

function hueOf([red, green, blue]) {
  const degrees = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI
  return Math.round(degrees + 360) % 360
}

const apart = (one, other) => Math.min(Math.abs(one - other), 360 - Math.abs(one - other))

/** For each part, by how many degrees its plainest hue misses that of its colour. A vivid pixel counts for more. */
export async function hueMisses(page, parts, colours) {
  await settle(page)
  return (await pixelsOf(parts, await page.screenshot())).map(({ pixels }, index) => {
    const weights = Array(360).fill(0)
    for (let at = 0; at < pixels.length; at += 4) {
      const pixel = [pixels[at], pixels[at + 1], pixels[at + 2]]
      const isInk = Math.max(...pixel) < 128
      if (!isInk) weights[hueOf(pixel)] += Math.max(...pixel) - Math.min(...pixel)
    }
    const near = weights.map((_, hue) =>
      weights.reduce((sum, weight, other) => sum + weight * (apart(hue, other) < 12), 0),
    )
    return apart(near.indexOf(Math.max(...near)), hueOf(Buffer.from(colours[index].slice(1), 'hex')))
  })
}
