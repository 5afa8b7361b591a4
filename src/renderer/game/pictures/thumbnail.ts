/** As wide as a tile on a 4K screen. */
const SIDE = 240

/** A browser holds a picture decoded at its full size, however small it is drawn, and a board draws 22 at once. */
export async function thumbnailOf(picture: Blob): Promise<Blob | null> {
  const bitmap = await createImageBitmap(picture, { resizeWidth: SIDE, resizeHeight: SIDE, resizeQuality: 'high' })
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE })
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0)
  bitmap.close()
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.9))
}
