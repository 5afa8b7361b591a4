import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Link } from '../../protocol/links'

/** What is open besides the room: a screen in place of the start screen, and a dialog over any screen. */
export const useScreen = defineStore('screen', () => {
  const open = ref<'start' | 'editor' | 'replay'>('start')
  const dialog = ref<'settings' | 'ruleBook' | 'leave' | null>(null)
  /** A link that came from outside the page and waits for a yes. */
  const invitation = shallowRef<Link | null>(null)
  /** A solo game is being set up in one go, so its lobby is not shown. */
  const quickStart = ref(false)
  /** Kept across a failed join, so that a typo can be mended. */
  const typedInvite = ref('')
  return { open, dialog, invitation, quickStart, typedInvite }
})
