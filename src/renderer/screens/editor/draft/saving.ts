import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Board } from '../../../../engine/board/board'
import type { Problem } from '../../../../engine/board/check/problem'
import { boardFingerprint } from '../../../../protocol/board-fingerprint'
import { t } from '../../../kit/i18n/i18n'
import { useOwnHost } from '../../../game/session/own-host'
import { showFailure } from '../../../game/session/show-failure'
import { useSettings } from '../../../kit/settings/settings'
import { useNotices } from '../../../kit/ui/notices'
import { nameIsTaken, storeAsNew } from '../my-boards'
import { checkDraft, type Draft, draftOf } from './draft'
import { useDraft } from './draft-store'
import { same } from './stored-drafts'

/** Ties the draft to the host's copy of its board, which another tab or window can change or delete at any time. */
export const useSaving = defineStore('boardSaving', () => {
  const editor = useDraft()
  const host = useOwnHost()
  const notices = useNotices()
  const settings = useSettings()
  /** Whether to replace a version that was saved elsewhere. */
  const asking = ref(false)
  const underWay = ref(false)
  /** What this tab has sent with no answer. A host that hung may still store it, and that is no change from elsewhere. */
  const unanswered = shallowRef<Draft[]>([])

  const stored = computed(() => host.boards.find(({ id }) => id === editor.draft.id))
  const storedDraft = computed(() => stored.value && draftOf(stored.value, settings.cardLanguage))
  const saved = computed(() => matchesSaved(editor.draft))
  const changedElsewhere = computed(
    () => stored.value !== undefined && ![editor.draft, editor.baseline, ...unanswered.value].some(matchesSaved),
  )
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
    const own = [editor.draft, ...unanswered.value].find(matchesSaved)
    unanswered.value = unanswered.value.filter((sent) => sent !== own)
    if (own) editor.baseline = own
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
    if (underWay.value) return
    const { draft } = editor
    const replaces = stored.value ? boardFingerprint(stored.value) : null
    unanswered.value = [...unanswered.value, draft]
    const failure = await whileSaving(host.request({ type: 'saveBoard', board, replaces }))
    if (failure === 'offline') return notices.show(t('editor.noAnswer'), 'error')
    if (failure === 'stale') {
      if (!showFailure(await whileSaving(host.listBoards()))) await save(board)
    } else if (!showFailure(failure)) {
      unanswered.value = []
      if (editor.draft.id === draft.id) editor.baseline = draft
      notices.show(t('editor.savedNotice'), 'success')
    }
  }

  async function saveAsCopy(board: Board): Promise<void> {
    const copy = await whileSaving(storeAsNew(board, board.name))
    if (!copy) return
    editor.begin(draftOf(copy, settings.cardLanguage))
    notices.show(t('editor.savedNotice'), 'success')
  }

  function whileSaving<Answer>(request: Promise<Answer>): Promise<Answer> {
    asking.value = false
    underWay.value = true
    return request.finally(() => (underWay.value = false))
  }

  return { saved, underWay, asking, nameProblems, save, replace, saveAsCopy }
})
