export function anchor(name: string): HTMLElement | null {
  return document.querySelector(`[data-anchor="${name}"]`)
}

/** The middle of that element in the window, or null if this layout does not show it. */
export function anchorPoint(name: string): { x: number; y: number } | null {
  const box = anchor(name)?.getBoundingClientRect()
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null
}
