import { settle } from './checks'

/**
 * The contrast of each text within `parts`, or of a part that has none, as it is drawn: between the middle
 * brightness of its box, which is the ground, and the mark that is furthest from that. Bold digits can fill half
 * their box, and the box can reach onto a dark neighbour. So `byHiding` reads the ground with the letters hidden, and
 * takes only what that hides for the mark. A high-contrast theme does not let them be hidden.
 */
export async function pixelContrasts(page, parts, { byHiding = false } = {}) {
  const fillLetters = (fill) =>
    parts.evaluateAll((all, fill) => all.forEach(({ style }) => (style.webkitTextFillColor = fill)), fill)
  await settle(page)
  const drawn = [...(await page.screenshot())]
  if (byHiding) await fillLetters('transparent')
  const unlettered = [...(await page.screenshot())]
  await fillLetters('')
  return parts.evaluateAll(measure, { pngs: [drawn, unlettered], byHiding })
}

async function measure(parts, { pngs, byHiding }) {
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
    return Float64Array.from({ length: data.length / 4 }, (_, pixel) => {
      const [red, green, blue] = data.subarray(4 * pixel)
      return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    })
  }

  function contrastIn(box, isText) {
    const at = (lights, share) => lights.slice().sort()[Math.floor(share * lights.length)]
    const behind = lightsIn(unlettered, box)
    const marks = lightsIn(drawn, box).filter((light, pixel) => !(isText && byHiding) || light !== behind[pixel])
    return Math.max(ratio(at(behind, 0.5), at(marks, 0.02)), ratio(at(behind, 0.5), at(marks, 0.98)))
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
      if (isShown && /\w/.test(text.data)) marks.push({ name: text.data.trim(), box, isText: true })
    }
    return marks
  }

  return parts.flatMap(marksIn).map(({ name, box, isText }) => ({ name, contrast: contrastIn(box, isText) }))
}
