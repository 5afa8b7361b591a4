import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { warningsFor } from '../../../../engine/board/check/warnings'
import { standardBoard } from '../../../../engine/board/standard-board'
import { removeStored } from '../../../game/session/stored'
import { checkDraft, type Draft, draftOf } from './draft'
import { previewOf } from './preview'
import { hasDraftAt, newDraftKey, same, type StoredDraft, storeDraft, tabsDraft, unsavedDrafts } from './stored-drafts'

const UNDO_STEPS = 200

/**
 * The board that this tab is editing, with its undo history. Every change is stored at once, under a key that no
 * other tab writes to.
 */
export const useDraft = defineStore('boardDraft', () => {
  let key = newDraftKey()
  const draft = shallowRef(draftOf(standardBoard(), 'en'))
  const baseline = shallowRef(draft.value)
  const open = ref(false)
  const past = shallowRef<Draft[]>([])
  const future = shallowRef<Draft[]>([])
  /** Unsaved drafts from other tabs and from earlier. */
  const others = shallowRef<StoredDraft[]>([])
  let typingIn: string | undefined

  const changed = computed(() => !same(draft.value, baseline.value))
  const verdict = computed(() => checkDraft(draft.value))
  const preview = computed(() => previewOf(draft.value))
  const problems = computed(() => (verdict.value.ok ? [] : verdict.value.problems))
  const warnings = computed(() =>
    warningsFor(preview.value).filter(({ path }) => !problems.value.some((problem) => same(problem.path, path))),
  )

  watch([open, draft, baseline], store, { flush: 'sync' })
  useEventListener('storage', followOtherTabs)

  const before = tabsDraft()
  if (before) takeOver(before, before.open)
  else listOthers()

  function store(): void {
    storeDraft({ key, open: open.value, draft: draft.value, baseline: baseline.value })
  }

  function listOthers(): void {
    others.value = unsavedDrafts().filter((other) => other.key !== key)
  }

  /** Another tab may take this draft over or discard it. While it is open here, it stays. */
  function followOtherTabs(): void {
    if (changed.value && !hasDraftAt(key)) {
      if (open.value) store()
      else discard()
    }
    listOthers()
  }

  /** Goes on with a stored draft. This tab's own, if it has one, joins the others. */
  function takeOver(stored: StoredDraft, opened = true): void {
    key = newDraftKey()
    begin(stored.draft)
    baseline.value = stored.baseline
    open.value = opened
    discardOther(stored)
  }

  function discardOther(other: StoredDraft): void {
    removeStored(other.key)
    listOthers()
  }

  function begin(start: Draft): void {
    draft.value = baseline.value = start
    past.value = future.value = []
    open.value = true
    endTyping()
  }

  /** Changes in a row to the same `field` are one step to undo. */
  function edit(change: (copy: Draft) => unknown, field?: string): void {
    const next = JSON.parse(JSON.stringify(draft.value)) as Draft
    change(next)
    if (same(next, draft.value)) return
    if (field === undefined || field !== typingIn) past.value = [...past.value, draft.value].slice(-UNDO_STEPS)
    typingIn = field
    future.value = []
    draft.value = next
  }

  function endTyping(): void {
    typingIn = undefined
  }

  function step(from: typeof past, to: typeof past): void {
    const target = from.value.at(-1)
    if (!target) return
    from.value = from.value.slice(0, -1)
    to.value = [...to.value, draft.value]
    draft.value = target
    endTyping()
  }

  function discard(): void {
    begin(baseline.value)
    open.value = false
  }

  return {
    draft,
    baseline,
    open,
    others,
    changed,
    verdict,
    preview,
    problems,
    warnings,
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    begin,
    takeOver,
    edit,
    endTyping,
    discard,
    discardOther,
    undo: () => step(past, future),
    redo: () => step(future, past),
  }
})
