import { settle } from './checks'

/**
 * The contrast of each text within `parts`, or of a part that has none, as it is drawn: between the middle
 * brightness of its box, which is the ground, and the mark that is furthest from that. The ground is read with the
 * letters hidden, since bold digits can fill half their box.
 */
export async function pixelContrasts(page, parts) {
  const fillLetters = (fill) =>
    parts.evaluateAll((all, fill) => all.forEach(({ style }) => (style.webkitTextFillColor = fill)), fill)
  await settle(page)
  const drawn = [...(await page.screenshot())]
  await fillLetters('transparent')
  const unlettered = [...(await page.screenshot())]
  await fillLetters('')
  return parts.evaluateAll(measure, [drawn, unlettered])
}

async function measure(parts, pngs) {
  const [drawn, unlettered] = await Promise.all(
    pngs.map(async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]))
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')
      pen.drawImage(image, 0, 0)
      return pen
    }),
  )

  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4)
  const ratio = (one, other) => (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05)
  function lightsIn(pen, { x, y, width, height }) {
    const { data } = pen.getImageData(...[x, y, width, height].map((length) => length * devicePixelRatio))
    const lights = Float64Array.from({ length: data.length / 4 }, (_, pixel) => {
      const [red, green, blue] = data.subarray(4 * pixel)
      return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }).sort()
    return (share) => lights[Math.floor(share * lights.length)]
  }

  function contrastIn(box) {
    const [ground, mark] = [lightsIn(unlettered, box)(0.5), lightsIn(drawn, box)]
    return Math.max(ratio(ground, mark(0.02)), ratio(ground, mark(0.98)))
  }

  function marksIn(part) {
    if (!part.textContent.trim()) return [{ name: part.getAttribute('class'), box: part.getBoundingClientRect() }]
    const [marks, texts] = [[], document.createTreeWalker(part, NodeFilter.SHOW_TEXT)]
    while (texts.nextNode()) {
      const { currentNode: text } = texts
      const range = document.createRange()
      range.selectNode(text)
      const [box] = range.getClientRects()
      const isShown = box?.width > 0 && !text.parentElement.closest('.visually-hidden')
      if (isShown && /\w/.test(text.data)) marks.push({ name: text.data.trim(), box })
    }
    return marks
  }

  return parts.flatMap(marksIn).map(({ name, box }) => ({ name, contrast: contrastIn(box) }))
}
