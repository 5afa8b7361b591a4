import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const file = (name, buffer) => ({ name, buffer, mimeType: 'application/octet-stream' })

/** A green square in a format that no canvas writes, made with `convert -size 64x64 xc:#00c800`. */
export const green = (format) => readFileSync(join(__dirname, 'samples', `green.${format}`))

/** Big-endian EXIF that says "turn a quarter clockwise", and then names a place. */
export const TURNED = Buffer.concat([
  Buffer.from('4578696600004d4d002a00000008000101120003000000010006000000000000', 'hex'),
  Buffer.from('Aarhus'),
])

/** The browser draws a picture of upright stripes. */
export async function striped(page, type, [width, height], colours) {
  const address = await page.evaluate(
    ({ type, width, height, colours }) => {
      const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')
      for (const [at, colour] of colours.entries()) {
        context.fillStyle = colour
        context.fillRect((width * at) / colours.length, 0, width / colours.length, height)
      }
      return context.canvas.toDataURL(`image/${type}`)
    },
    { type, width, height, colours },
  )
  return Buffer.from(address.split(',')[1], 'base64')
}

export const groupIn = (page, name) => page.locator(`[data-group="${name}"]`)

/** Which of red, green and blue are lit at a point of a group's picture, such as 'r' or 'rgb'. */
export function lightAt(page, name, x = 0.5, y = 0.5) {
  return groupIn(page, name)
    .locator('img[src^="blob:"]')
    .evaluate(
      (image, [x, y]) => {
        const context = Object.assign(document.createElement('canvas'), { width: 100, height: 100 }).getContext('2d')
        context.drawImage(image, 0, 0, 100, 100)
        const { data } = context.getImageData(x * 100, y * 100, 1, 1)
        return [...'rgb'].filter((_, channel) => data[channel] > 128).join('')
      },
      [x, y],
    )
}

export async function pickFiles(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()])
  await chooser.setFiles(files)
}

/** `how` is 'drop' or 'paste'. */
export function handOver(target, how, jpeg) {
  return target.evaluate(
    (element, [how, data]) => {
      const files = new DataTransfer()
      const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))
      files.items.add(new File([bytes], 'image.jpg', { type: 'image/jpeg' }))
      const init = { bubbles: true, cancelable: true, dataTransfer: files, clipboardData: files }
      element.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init))
    },
    [how, jpeg.toString('base64')],
  )
}
