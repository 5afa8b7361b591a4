import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import * as z from 'zod'
import type { Board } from '../../../engine/board/board'
import type { Link } from '../../../protocol/links'
import { readStored, writeStored } from './stored'

const IN_EDITOR_KEY = 'k-popoly.in-editor'

/** What is open besides the room: a screen in place of the start screen, and a dialog over any screen. */
export const useScreen = defineStore('screen', () => {
  const open = ref<'start' | 'editor' | 'replay' | 'hall' | 'career'>(
    readStored(IN_EDITOR_KEY, z.boolean(), 'tab') ? 'editor' : 'start',
  )
  watch(open, () => writeStored(IN_EDITOR_KEY, open.value === 'editor', 'tab'))
  const dialog = ref<'settings' | 'ruleBook' | 'invite' | 'botSeat' | 'leave' | null>(null)
  /** The board whose pictures the owner is changing. */
  const picturesOf = shallowRef<Board | null>(null)
  /** A link that came from outside the page and waits for a yes. */
  const invitation = shallowRef<Link | null>(null)
  /** A solo game is being set up in one go, so its lobby is not shown. */
  const quickStart = ref(false)
  /** Kept across a failed join, so that a typo can be mended. */
  const typedInvite = ref('')
  return { open, dialog, picturesOf, invitation, quickStart, typedInvite }
})
