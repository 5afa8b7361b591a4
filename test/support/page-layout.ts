import { vi } from 'vitest'

const CELL = 100
const TRAY = '[data-anchor="actions"], [data-anchor="paddles"]'
const DESK = '[data-testid="trade-desk"]'
const PANEL = `${DESK}, [data-anchor="groups"], [data-testid="inspector"]`
const NOWHERE = new DOMRect()

function isDisplayed(element) {
  for (let part = element; part; part = part.parentElement) {
    if (part.style.display === 'none' || part.style.visibility === 'hidden') return false
  }
  return true
}

/** Each control has a cell, and what takes another's place has the same cell, as on a phone. Later ones lie on top. */
function cellsOfPage() {
  const controls = [...document.querySelectorAll('button, input')].filter(isDisplayed)
  const within = (selector) => {
    const areas = [...document.querySelectorAll(selector)]
    return controls.filter((control) => areas.some((area) => area.contains(control)))
  }
  const [cells, onTop] = [new Map(), new Map()]
  function place(control, column, row) {
    if (onTop.get(cells.get(control)?.join()) === control) onTop.delete(cells.get(control).join())
    cells.set(control, [column, row])
    onTop.set(`${column},${row}`, control)
  }
  const coverRows = (...rows) =>
    onTop.forEach((_, cell) => rows.includes(Number(cell.split(',')[1])) && onTop.delete(cell))

  const [tray, panel, desk, dialog] = [TRAY, PANEL, DESK, 'dialog[open]'].map(within)
  let others = 0
  for (const control of controls) {
    const [, tile] = /^(?:tile|build-on)-(\d+)$/.exec(control.dataset.testid) ?? []
    if (tile) place(control, Number(tile), control.dataset.testid.startsWith('tile') ? 3 : 4)
    else if (![tray, panel, dialog].some((area) => area.includes(control))) place(control, others++, 2)
  }
  tray.reverse().forEach((control, column) => place(control, column, 0))
  panel.filter((control) => !desk.includes(control)).forEach((control, column) => place(control, column, 1))
  if (desk.length > 0) coverRows(1)
  desk.forEach((control, column) => place(control, column, 1))
  if (dialog.length > 0) coverRows(0, 1, 2, 3, 4)
  dialog.reverse().forEach((control, column) => place(control, column, 0))
  return { cells, onTop }
}

/**
 * happy-dom lays nothing out, so no ArmedButton is ever in sight in it. This gives every control a place.
 * Mount with the mixin that it returns, which tells it when the page changes.
 */
export function layOutPage() {
  let layout = null
  const current = () => (layout ??= cellsOfPage())
  const forget = () => void (layout = null)
  // Plain functions, since a spy would keep each of a game's million calls.
  Element.prototype.getBoundingClientRect = function () {
    const cell = current().cells.get(this)
    return cell ? new DOMRect(cell[0] * CELL + 20, cell[1] * CELL + 20, 60, 60) : NOWHERE
  }
  document.elementFromPoint = (x, y) =>
    current().onTop.get(`${Math.floor(x / CELL)},${Math.floor(y / CELL)}`) ?? document.body
  for (const [method, open] of Object.entries({ showModal: true, close: false })) {
    vi.spyOn(HTMLDialogElement.prototype, method).mockImplementation(function () {
      this.toggleAttribute('open', open)
      forget()
    })
  }
  return { beforeMount: forget, beforeUpdate: forget, beforeUnmount: forget }
}
