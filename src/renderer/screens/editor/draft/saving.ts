import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Board } from '../../../../engine/board/board'
import type { Problem } from '../../../../engine/board/check/problem'
import { boardFingerprint } from '../../../../protocol/board-fingerprint'
import { i18n } from '../../../kit/i18n/i18n'
import { useOwnHost } from '../../../game/session/own-host'
import { showFailure } from '../../../game/session/show-failure'
import { useSettings } from '../../../kit/settings/settings'
import { useNotices } from '../../../kit/ui/notices'
import { asNewBoard, nameIsTaken, storeBoard } from '../my-boards'
import { checkDraft, type Draft, draftOf } from './draft'
import { useDraft } from './draft-store'
import { same } from './stored-drafts'

const { t } = i18n.global

/** Ties the draft to the host's copy of its board, which another tab or window can change or delete at any time. */
export const useSaving = defineStore('boardSaving', () => {
  const editor = useDraft()
  const host = useOwnHost()
  const notices = useNotices()
  const settings = useSettings()
  /** Whether to replace a version that was saved elsewhere. */
  const asking = ref(false)
  let underWay = false

  const stored = computed(() => host.boards.find(({ id }) => id === editor.draft.id))
  const storedDraft = computed(() => stored.value && draftOf(stored.value, settings.cardLanguage))
  const saved = computed(() => matchesSaved(editor.draft))
  const changedElsewhere = computed(() => stored.value !== undefined && !saved.value && !matchesSaved(editor.baseline))
  const nameProblems = computed((): Problem[] => {
    const { id, name } = editor.preview
    return nameIsTaken(name, id) ? [{ cause: 'nameTaken', path: ['name'], values: { value: name } }] : []
  })

  function matchesSaved(draft: Draft): boolean {
    if (!storedDraft.value) return false
    const verdict = checkDraft(draft)
    return verdict.ok && same(verdict, checkDraft(storedDraft.value))
  }

  watch(
    [stored, () => editor.open],
    ([now], [before]) => {
      if (!editor.open) return
      if (now) followStored()
      else if (before?.id === editor.draft.id) keepDeleted()
    },
    { immediate: true },
  )

  function followStored(): void {
    if (saved.value) editor.baseline = editor.draft
    else if (changedElsewhere.value && !editor.changed && storedDraft.value) {
      editor.begin(storedDraft.value)
      notices.show(t('editor.elsewhere.followed'))
    }
  }

  function keepDeleted(): void {
    // No board can have an empty name, so the draft counts as unsaved work whatever is undone.
    editor.baseline = { ...editor.baseline, name: '' }
    notices.show(t('editor.elsewhere.deleted'), 'error')
  }

  async function save(board: Board): Promise<void> {
    if (changedElsewhere.value) asking.value = true
    else await replace(board)
  }

  /** Replaces the version that this tab knows of. The host refuses if there is a later one. */
  async function replace(board: Board): Promise<void> {
    if (underWay) return
    const { draft } = editor
    asking.value = false
    underWay = true
    const replaces = stored.value ? boardFingerprint(stored.value) : null
    const failure = await host.request({ type: 'saveBoard', board, replaces })
    underWay = false
    if (failure === 'stale') {
      if (!showFailure(await host.listBoards())) await save(board)
    } else if (!showFailure(failure)) {
      if (editor.draft.id === draft.id) editor.baseline = draft
      notices.show(t('editor.savedNotice'), 'success')
    }
  }

  async function saveAsCopy(board: Board): Promise<void> {
    asking.value = false
    const copy = asNewBoard(board, board.name)
    if (!(await storeBoard(copy))) return
    editor.begin(draftOf(copy, settings.cardLanguage))
    notices.show(t('editor.savedNotice'), 'success')
  }

  return { saved, asking, nameProblems, save, replace, saveAsCopy }
})
