import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import * as z from 'zod'
import { readStored, removeStored, storedKeys, writeStored } from '../../../game/session/stored'
import { draftSchema } from './draft'

/** Each draft's key begins with this. One from an older version may lie under the bare key. */
const FIRST_KEY = 'k-popoly.board-draft'
const TAB_KEY = 'k-popoly.tab-draft'
const DRAFT_VERSION = 1

const storedSchema = z.object({
  version: z.literal(DRAFT_VERSION),
  open: z.boolean(),
  draft: draftSchema,
  /** The draft as it was opened or last saved. */
  baseline: draftSchema,
})
const keyedSchema = storedSchema.extend({ key: z.string() })

export type StoredDraft = Omit<z.infer<typeof keyedSchema>, 'version'>

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)

export function newDraftKey(): string {
  return `${FIRST_KEY}.${bytesToHex(randomBytes(6))}`
}

function draftAt(key: string): StoredDraft | undefined {
  const stored = readStored(key, storedSchema)
  return stored && { ...stored, key }
}

export function hasDraftAt(key: string): boolean {
  return draftAt(key) !== undefined
}

/** The unsaved work of all tabs, also of those that have been closed. */
export function unsavedDrafts(): StoredDraft[] {
  const keys = storedKeys().filter((key) => key.startsWith(FIRST_KEY))
  return keys.flatMap((key) => draftAt(key) ?? []).filter(({ draft, baseline }) => !same(draft, baseline))
}

/** What this tab had before a reload, unless it was put aside and another tab has dealt with it since. */
export function tabsDraft(): StoredDraft | undefined {
  const own = readStored(TAB_KEY, keyedSchema, 'tab')
  return own && (own.open || hasDraftAt(own.key)) ? own : draftAt(FIRST_KEY)
}

export function storeDraft({ key, ...state }: StoredDraft): void {
  const stored = { version: DRAFT_VERSION, ...state }
  writeStored(TAB_KEY, { ...stored, key }, 'tab')
  if (same(state.draft, state.baseline)) removeStored(key)
  else writeStored(key, stored)
}
