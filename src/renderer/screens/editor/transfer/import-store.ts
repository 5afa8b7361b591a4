import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Board } from '../../../../engine/board/board'
import type { Cause, Problem } from '../../../../engine/board/check/problem'
import { tidyText } from '../../../../engine/board/check/typed-text'
import { withGaps } from '../../../../engine/board/import/column-gaps'
import { filledColumns, isGap, type Table } from '../../../../engine/board/import/grid'
import type { Field } from '../../../../engine/board/import/headers'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../../../engine/board/import/limits'
import type { Reading } from '../../../../engine/board/import/read-board'
import { changeGroups, type GroupChange, readGroups } from '../../../../engine/board/import/read-groups'
import { guessGroups, wrongCount } from '../../../../engine/board/import/read-table'
import { GROUP_COUNT } from '../../../../engine/board/layout'
import { standardBoard } from '../../../../engine/board/standard-board'
import { i18n } from '../../../kit/i18n/i18n'
import { useSettings } from '../../../kit/settings/settings'
import { useNotices } from '../../../kit/ui/notices'
import { draftOf } from '../draft/draft'
import { useDraft } from '../draft/draft-store'
import { replaceGroups } from '../draft/rearrange'
import { asNewBoard, storeBoard } from '../my-boards'

const { t } = i18n.global

/** Guesses that the command line reports and the app lets you change. */
const WORTH_A_LOOK: Cause[] = ['guessedSheet', 'guessedNames', 'guessedKorean', 'notPrices', 'notColours']

/** The field that cells were pasted into, and its group's place from Start. */
interface PasteTarget {
  field: Field
  place: number
}

/** A table that waits for its columns and groups to be chosen. */
export interface Pending {
  tables: Table[]
  reasons: Problem[]
  firstPlace: number
  field?: Field
}

/** In the editor an import changes the open board, in one step to undo. On the shelf it makes a new board. */
export const useImport = defineStore('boardImport', () => {
  const editor = useDraft()
  const settings = useSettings()
  const notices = useNotices()
  const dialogOpen = ref(false)
  const busy = ref(false)
  const report = shallowRef<{ imported: boolean; notes: Problem[] } | null>(null)
  const pending = shallowRef<Pending | null>(null)
  /** What the tiles keep where a table says nothing. */
  const base = computed(() => (editor.open ? editor.preview : standardBoard()))
  let fileName = ''

  function openDialog(): void {
    report.value = null
    dialogOpen.value = true
  }

  async function oneAtATime(work: () => Promise<void>): Promise<void> {
    if (busy.value) return
    busy.value = true
    await work().finally(() => (busy.value = false))
  }

  function importBoard(source: File | string, target?: PasteTarget): Promise<void> {
    return oneAtATime(async () => {
      report.value = pending.value = null
      fileName = typeof source === 'string' ? '' : tidyText(source.name.replace(/\.\w+$/, ''))
      const reading = await read(source).catch(() => notices.show(t('editor.import.unreadable'), 'error'))
      if (!reading) return
      if (reading.tables) await importTables(reading, reading.tables, target)
      else if (!reading.ok) tell(false, reading.problems)
      else if (await takeBoard(reading.board)) tell(true, reading.warnings)
    })
  }

  async function read(source: File | string): Promise<Reading> {
    if (typeof source !== 'string' && source.size > MAX_FILE_BYTES) return { ok: false, problems: [FILE_TOO_LARGE] }
    const { readBoard } = await import('../../../../engine/board/import/read-board')
    return readBoard(typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer()))
  }

  /** Takes what is clear at once, and shows the rest in the preview. Cells pasted into a field fill downwards. */
  async function importTables(reading: Reading, read: Table[], target?: PasteTarget): Promise<void> {
    const tables = target ? read.map((table) => withGaps(table, target.field)) : read
    const [table = { rows: [], notes: [] }] = tables
    const guess = guessGroups(table, target?.field)
    const firstPlace = target && guess.rows.length < GROUP_COUNT ? target.place : 0
    const fillsDown = target && filledColumns(table.rows).length === 1 && guess.rows.length <= GROUP_COUNT - firstPlace
    const doubt = guess.doubts[0] ?? (fillsDown ? undefined : wrongCount(guess))
    const notes = [
      ...(reading.ok ? reading.warnings.filter(({ cause }) => cause === 'guessedSheet') : []),
      ...guess.notes,
    ]
    const groups = readGroups(guess)
    const faulty = groups.some(({ problems }) => problems.length > 0)
    // An empty first line may be a blank cell, or just have come along with the text.
    const startsBlank = guess.rows.slice(0, 1).some(isGap)
    if (doubt || faulty || startsBlank || notes.some(({ cause }) => WORTH_A_LOOK.includes(cause))) {
      dialogOpen.value = false
      pending.value = { tables, reasons: doubt ? [doubt, ...notes] : notes, firstPlace, field: target?.field }
      return
    }
    const changes = groups.map(({ change }) => change)
    const { warnings } = changeGroups(base.value, changes, guess.rows, firstPlace)
    // The fields that were filled are in sight, and show their own warnings.
    if (await takeGroups(changes, firstPlace)) tell(true, fillsDown ? notes : [...notes, ...warnings])
  }

  function importChosen(changes: GroupChange[]): Promise<void> {
    return oneAtATime(async () => {
      if (!(await takeGroups(changes, pending.value?.firstPlace ?? 0))) return
      pending.value = null
      tell(true, [])
    })
  }

  async function takeBoard(board: Board): Promise<boolean> {
    if (!editor.open) return shelve(board, board.name)
    editor.edit((draft) => Object.assign(draft, draftOf(board, settings.cardLanguage), { id: draft.id }))
    return true
  }

  async function takeGroups(changes: GroupChange[], firstPlace: number): Promise<boolean> {
    if (!editor.open) return shelve(changeGroups(base.value, changes, []).board, fileName || t('editor.newName'))
    editor.edit((draft) => replaceGroups(draft, changes, firstPlace))
    return true
  }

  async function shelve(read: Board, name: string): Promise<boolean> {
    const board = asNewBoard(read, name)
    if (!(await storeBoard(board))) return false
    if (!editor.changed) editor.begin(draftOf(board, settings.cardLanguage))
    return true
  }

  function tell(imported: boolean, notes: Problem[]): void {
    dialogOpen.value = notes.length > 0
    if (notes.length > 0) report.value = { imported, notes }
    else notices.show(t('editor.import.done'), 'success')
  }

  return { dialogOpen, busy, report, pending, base, openDialog, importBoard, importChosen }
})
