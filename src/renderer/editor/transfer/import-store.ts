import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Board } from '../../../engine/board/board'
import type { Problem } from '../../../engine/board/check/problem'
import { tidyText } from '../../../engine/board/check/typed-text'
import { groupsOf, withGroups } from '../../../engine/board/groups'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../../engine/board/import/limits'
import type { Reading } from '../../../engine/board/import/read-board'
import { standardBoard } from '../../../engine/board/standard-board'
import { i18n } from '../../i18n/i18n'
import { useSettings } from '../../settings/settings'
import { useNotices } from '../../ui/notices'
import { draftOf } from '../draft/draft'
import { useDraft } from '../draft/draft-store'
import { asNewBoard, storeBoard } from '../my-boards'

const { t } = i18n.global

/** In the editor an import changes the open board, in one step to undo. On the shelf it makes a new board. */
export const useImport = defineStore('boardImport', () => {
  const editor = useDraft()
  const settings = useSettings()
  const notices = useNotices()
  const dialogOpen = ref(false)
  const busy = ref(false)
  const report = shallowRef<{ imported: boolean; notes: Problem[] } | null>(null)

  function openDialog(): void {
    report.value = null
    dialogOpen.value = true
  }

  async function importBoard(source: File | string): Promise<void> {
    if (busy.value) return
    busy.value = true
    report.value = null
    const reading = await read(source).catch(() => notices.show(t('editor.import.unreadable'), 'error'))
    if (reading && !reading.ok) tell(false, reading.problems)
    if (reading?.ok) {
      const whole = reading.holds === 'board'
      const taken = editor.open ? takeIntoDraft(reading.board, whole) : await shelve(reading.board, whole, source)
      if (taken) tell(true, reading.warnings)
    }
    busy.value = false
  }

  async function read(source: File | string): Promise<Reading> {
    if (typeof source !== 'string' && source.size > MAX_FILE_BYTES) return { ok: false, problems: [FILE_TOO_LARGE] }
    const { readBoard } = await import('../../../engine/board/import/read-board')
    const input = typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer())
    return readBoard(input, editor.open ? inDraftColours() : standardBoard())
  }

  /** A table without colours leaves the draft's own. The draft cannot be the base itself, as it may have problems. */
  function inDraftColours(): Board {
    const board = standardBoard()
    const groups = groupsOf(editor.preview).map(({ group }) => group)
    return { ...board, tiles: withGroups(board.tiles, groups) }
  }

  function takeIntoDraft(board: Board, whole: boolean): boolean {
    const read = draftOf(board, settings.language)
    const groups = groupsOf(read).map(({ group }) => group)
    editor.edit((draft) =>
      Object.assign(draft, whole ? { ...read, id: draft.id } : { tiles: withGroups(draft.tiles, groups) }),
    )
    return true
  }

  async function shelve(read: Board, whole: boolean, source: File | string): Promise<boolean> {
    const fileName = typeof source === 'string' ? '' : tidyText(source.name.replace(/\.\w+$/, ''))
    const board = asNewBoard(read, whole ? read.name : fileName || t('editor.newName'))
    if (!(await storeBoard(board))) return false
    if (!editor.changed) editor.begin(draftOf(board, settings.language))
    return true
  }

  function tell(imported: boolean, notes: Problem[]): void {
    dialogOpen.value = notes.length > 0
    if (notes.length > 0) report.value = { imported, notes }
    else notices.show(t('editor.import.done'), 'success')
  }

  return { dialogOpen, busy, report, openDialog, importBoard }
})
