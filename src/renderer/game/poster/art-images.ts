import { render, type VNode } from 'vue'

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** A token's white edge reaches beyond its drawing, and an image is cut off at its own. */
const BLEED = 0.12

/** The drawings that a component consists of, outside any page. */
export function drawingsOf(component: VNode): SVGSVGElement[] {
  const holder = document.createElement('div')
  render(component, holder)
  const drawings = Array.from(holder.querySelectorAll('svg'), (svg) => svg.cloneNode(true) as SVGSVGElement)
  render(null, holder)
  return drawings
}

export function imageAt(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image()
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src })
  })
}

/** Paints one of the game's own drawings. It goes by a data address, which is all that the content policy allows. */
export async function paintDrawing(pen: CanvasRenderingContext2D, drawing: SVGSVGElement, box: Box): Promise<void> {
  const bleed = Math.ceil(box.height * BLEED)
  const [width, height] = [box.width + 2 * bleed, box.height + 2 * bleed]
  for (const [name, value] of Object.entries({ ...box, x: bleed, y: bleed })) drawing.setAttribute(name, String(value))
  const inner = new XMLSerializer().serializeToString(drawing)
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${inner}</svg>`
  const image = await imageAt(`data:image/svg+xml,${encodeURIComponent(svg)}`)
  pen.drawImage(image, box.x - bleed, box.y - bleed, width, height)
}

export async function paintArt(pen: CanvasRenderingContext2D, component: VNode, box: Box): Promise<void> {
  for (const drawing of drawingsOf(component)) await paintDrawing(pen, drawing, box)
}
