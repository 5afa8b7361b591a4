import { Notebook } from '../../../src/renderer/game/fairness/notebook'
import { Observer } from '../../../src/renderer/game/fairness/observer'

export class MemoryStorage extends Map {
  full = false
  longestWrite = 0

  get length() {
    return this.size
  }

  key = (index) => [...this.keys()][index]
  getItem = (key) => this.get(key) ?? null
  removeItem = (key) => this.delete(key)

  setItem(key, text) {
    if (this.full) throw new Error('The quota is exceeded')
    this.longestWrite = Math.max(this.longestWrite, text.length)
    this.set(key, text)
  }
}

/** One load of the page. A reload is a new one on the same storage. */
export function loadPage(storage = new MemoryStorage()) {
  const notebook = new Notebook(() => storage)
  return { storage, notebook, observer: new Observer(notebook) }
}
