import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Board } from '../../../../engine/board/board'
import type { Cause, Problem } from '../../../../engine/board/check/problem'
import { tidyText } from '../../../../engine/board/check/typed-text'
import { withGaps } from '../../../../engine/board/import/column-gaps'
import type { OlderEncoding } from '../../../../engine/board/import/encodings'
import { inOrder, likelyOrder } from '../../../../engine/board/import/every-cell'
import { filledColumns, isGap, type Table, type TableRow } from '../../../../engine/board/import/grid'
import type { Field } from '../../../../engine/board/import/headers'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../../../engine/board/import/limits'
import type { Reading } from '../../../../engine/board/import/read-board'
import { changeGroups, type GroupChange, readGroups, spreadOver } from '../../../../engine/board/import/read-groups'
import { doubtAbout, guessGroups } from '../../../../engine/board/import/read-table'
import { GROUP_COUNT } from '../../../../engine/board/layout'
import { standardBoard } from '../../../../engine/board/standard-board'
import { t } from '../../../kit/i18n/i18n'
import { useSettings } from '../../../kit/settings/settings'
import { useNotices } from '../../../kit/ui/notices'
import { draftOf } from '../draft/draft'
import { useDraft } from '../draft/draft-store'
import { replaceGroups } from '../draft/rearrange'
import { storeAsNew } from '../my-boards'
import { useBatch } from '../pictures/batch'

/** Guesses that the command line reports and the app lets you change. */
const WORTH_A_LOOK: Cause[] = ['guessedNames', 'notPrices', 'notColours']

/** The field that cells were pasted into, and its group's place from Start. */
interface PasteTarget {
  field: Field
  place: number
}

/** A table that waits for its columns and groups to be chosen. */
export interface Pending {
  tables: Table[]
  /** About the file as a whole. */
  notes: Problem[]
  encoding?: OlderEncoding
  firstPlace: number
  field?: Field
  /** One column pasted into a field, which need not have a value for every tile. */
  fillsDown: boolean
}

/** In the editor an import changes the open board, in one step to undo. On the shelf it makes a new board. */
export const useImport = defineStore('boardImport', () => {
  const editor = useDraft()
  const settings = useSettings()
  const notices = useNotices()
  const batch = useBatch()
  const dialogOpen = ref(false)
  const busy = ref(false)
  const report = shallowRef<{ imported: boolean; notes: Problem[] } | null>(null)
  const pending = shallowRef<Pending | null>(null)
  /** What the tiles keep where a table says nothing. */
  const base = computed(() => (editor.open ? editor.preview : standardBoard()))
  let lastSource: File | string = ''

  function openDialog(): void {
    report.value = null
    dialogOpen.value = true
  }

  async function unlessBusy(work: () => Promise<void>): Promise<void> {
    if (busy.value) return
    busy.value = true
    await work().finally(() => (busy.value = false))
  }

  function importBoard(source: File | string, target?: PasteTarget, encoding?: OlderEncoding): Promise<void> {
    return unlessBusy(async () => {
      report.value = null
      lastSource = source
      const reading = await read(source, encoding).catch(() => notices.show(t('editor.import.unreadable'), 'error'))
      if (!reading) return
      if (reading.tables) await importTables(reading, reading.tables, target)
      else if (!reading.ok) tell(false, reading.problems)
      else if (await takeBoard(reading.board)) {
        tell(true, reading.warnings)
        if (reading.pictures?.size) await batch.bringWith(reading.board, reading.pictures)
      }
    })
  }

  async function read(source: File | string, encoding?: OlderEncoding): Promise<Reading> {
    if (typeof source !== 'string' && source.size > MAX_FILE_BYTES) return { ok: false, problems: [FILE_TOO_LARGE] }
    const { readBoard } = await import('../../../../engine/board/import/read-board')
    return readBoard(typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer()), encoding)
  }

  /** Takes what is clear at once, and shows the rest in the preview. Cells pasted into a field fill downwards. */
  async function importTables(reading: Reading, read: Table[], target?: PasteTarget): Promise<void> {
    const tables = target ? read.map((table) => withGaps(table, target.field)) : read
    const [table = { rows: [], notes: [] }] = tables
    const order = likelyOrder(table)
    const guess = guessGroups(inOrder(table, order), target?.field)
    const firstPlace = target && guess.rows.length < GROUP_COUNT ? target.place : 0
    const fillsDown =
      !!target && filledColumns(table.rows).length === 1 && guess.rows.length <= GROUP_COUNT - firstPlace
    const notes = (reading.ok ? reading.warnings : reading.problems).filter(
      ({ cause }) => cause === 'guessedSheet' || cause === 'olderEncoding',
    )
    const groups = readGroups(guess)
    const isUnsure =
      notes.length > 0 ||
      order !== 'oneARow' ||
      doubtAbout(guess, fillsDown) !== undefined ||
      guess.notes.some(({ cause }) => WORTH_A_LOOK.includes(cause)) ||
      groups.some(({ problems }) => problems.length > 0) ||
      // An empty first line may be a blank cell, or just have come along with the text.
      guess.rows.slice(0, 1).some(isGap)
    if (isUnsure) {
      dialogOpen.value = false
      pending.value = { tables, notes, encoding: reading.encoding, firstPlace, field: target?.field, fillsDown }
    } else {
      const changes = groups.map(({ change }) => change)
      await takeGroups(changes, firstPlace, guess.notes, fillsDown ? undefined : guess.rows)
    }
  }

  async function takeBoard(board: Board): Promise<boolean> {
    if (!editor.open) return shelve(board, board.name)
    editor.edit((draft) => Object.assign(draft, draftOf(board, settings.cardLanguage), { id: draft.id }))
    return true
  }

  /** Without their `rows`, the prices have been in sight, and only what is odd about a name is told. */
  async function takeGroups(given: GroupChange[], firstPlace: number, notes: Problem[] = [], rows?: TableRow[]) {
    const { changes, swaps } = spreadOver(base.value, given, firstPlace)
    const { board, warnings } = changeGroups(base.value, changes, rows)
    const fileName = typeof lastSource === 'string' ? '' : tidyText(lastSource.name.replace(/\.\w+$/, ''))
    if (editor.open) editor.edit((draft) => replaceGroups(draft, changes))
    else if (!(await shelve(board, fileName || t('editor.newName')))) return
    const swapped: Problem[] = swaps > 0 ? [{ cause: 'swappedNames', values: { count: swaps } }] : []
    tell(true, [...notes, ...swapped, ...warnings.filter(({ path }) => rows || path?.[2] === 'name')])
  }

  async function shelve(read: Board, name: string): Promise<boolean> {
    const board = await storeAsNew(read, name)
    if (board && !editor.changed) editor.begin(draftOf(board, settings.cardLanguage))
    return board !== null
  }

  function tell(imported: boolean, notes: Problem[]): void {
    pending.value = null
    dialogOpen.value = notes.length > 0
    if (notes.length > 0) report.value = { imported, notes }
    else notices.show(t('editor.import.done'), 'success')
  }

  return {
    dialogOpen,
    busy,
    report,
    pending,
    base,
    openDialog,
    importBoard,
    readAgainAs: (encoding: OlderEncoding) => importBoard(lastSource, undefined, encoding),
    importChosen: (changes: GroupChange[]) => unlessBusy(() => takeGroups(changes, pending.value?.firstPlace ?? 0)),
  }
})
