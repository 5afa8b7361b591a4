import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import * as z from 'zod'
import { checkBoard } from '../../../engine/board/check/check-board'
import { warningsFor } from '../../../engine/board/check/warnings'
import { standardBoard } from '../../../engine/board/standard-board'
import { readStored, writeStored } from '../../session/stored'
import { type Draft, draftOf, draftSchema, writtenBoard } from './draft'
import { previewOf } from './preview'

const STORAGE_KEY = 'k-popoly.board-draft'
const DRAFT_VERSION = 1
const UNDO_STEPS = 200

const storedSchema = z.object({
  version: z.literal(DRAFT_VERSION),
  open: z.boolean(),
  draft: draftSchema,
  /** The draft as it was opened or last saved. */
  baseline: draftSchema,
})

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)

/** The one board that is being edited, with its undo history. Every change is stored at once. */
export const useDraft = defineStore('boardDraft', () => {
  const stored = readStored(STORAGE_KEY, storedSchema)
  const draft = shallowRef(stored?.draft ?? draftOf(standardBoard(), 'en'))
  const baseline = shallowRef(stored?.baseline ?? draft.value)
  const open = ref(stored?.open ?? false)
  const past = shallowRef<Draft[]>([])
  const future = shallowRef<Draft[]>([])
  let typingIn: string | undefined

  const changed = computed(() => !same(draft.value, baseline.value))
  const verdict = computed(() => checkBoard(writtenBoard(draft.value)))
  const preview = computed(() => previewOf(draft.value))
  const problems = computed(() => (verdict.value.ok ? [] : verdict.value.problems))
  const warnings = computed(() =>
    warningsFor(preview.value).filter(({ path }) => !problems.value.some((problem) => same(problem.path, path))),
  )

  watch(
    () => ({ version: DRAFT_VERSION, open: open.value, draft: draft.value, baseline: baseline.value }),
    (state) => writeStored(STORAGE_KEY, state),
    { flush: 'sync' },
  )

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
    changed,
    verdict,
    preview,
    problems,
    warnings,
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    begin,
    edit,
    endTyping,
    discard,
    undo: () => step(past, future),
    redo: () => step(future, past),
  }
})
