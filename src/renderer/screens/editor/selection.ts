import { defineStore } from 'pinia'
import { nextTick, ref, shallowRef } from 'vue'
import type { Board, Deck } from '../../../engine/board/board'
import type { Path } from '../../../engine/board/check/problem'

/** The id of the control that edits this part of the board. */
export function fieldId(path: Path): string {
  return `field-${path.join('-')}`
}

export async function focusField(path: Path): Promise<void> {
  await nextTick()
  const id = fieldId(path)
  // A missing title has no language, so the first of its fields stands for it.
  const field = document.getElementById(id) ?? document.querySelector<HTMLElement>(`[id^="${id}-"]`)
  field?.focus({ preventScroll: true })
  field?.closest('li, .board-name')?.scrollIntoView({ block: 'nearest' })
}

/** What the side panel, the stage and the dialog for export show. */
export const useSelection = defineStore('boardSelection', () => {
  const tab = ref<'tiles' | 'cards' | 'balance'>('tiles')
  const tile = ref<number | null>(null)
  const deck = ref<Deck>('chance')
  const card = ref<number | null>(null)
  const exporting = shallowRef<Board | null>(null)
  /** A moved group leaves its price and colour with the place, so that prices keep rising. */
  const namesOnly = ref(true)

  function reveal(path: Path): void {
    const [list, index] = path
    if (list === 'tiles') [tab.value, tile.value] = ['tiles', Number(index)]
    if (list === 'chance' || list === 'luck') [tab.value, deck.value, card.value] = ['cards', list, Number(index)]
    void focusField(path)
  }

  function clear(): void {
    tab.value = 'tiles'
    tile.value = card.value = null
  }

  return { tab, tile, deck, card, exporting, namesOnly, reveal, clear }
})
