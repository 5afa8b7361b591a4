import { defineStore } from 'pinia'
import { ref } from 'vue'

/** What is open besides the room: a screen that replaces the start screen, and a dialog over any screen. */
export const useScreen = defineStore('screen', () => {
  const open = ref<'start' | 'editor' | 'replay'>('start')
  const dialog = ref<'settings' | 'ruleBook' | 'leave' | null>(null)
  /** A solo game is being set up in one go, so its lobby is not shown. */
  const quickStart = ref(false)
  return { open, dialog, quickStart }
})
