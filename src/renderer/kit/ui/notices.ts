import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

type Tone = 'info' | 'success' | 'error'

interface Notice {
  text: string
  tone: Tone
  timer: ReturnType<typeof setTimeout>
}

const MOST_AT_ONCE = 3
const SHORTEST_MS = 3500
const READING_MS_PER_LETTER = 55

export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<Notice[]>([])

  function dismiss(text: string): void {
    clearTimeout(shown.value.find((notice) => notice.text === text)?.timer)
    shown.value = shown.value.filter((notice) => notice.text !== text)
  }

  /** The same text again stays for longer, and does not pile up. */
  function show(text: string, tone: Tone = 'info'): void {
    dismiss(text)
    const [oldest] = shown.value
    if (oldest && shown.value.length >= MOST_AT_ONCE) dismiss(oldest.text)
    const timer = setTimeout(() => dismiss(text), SHORTEST_MS + text.length * READING_MS_PER_LETTER)
    shown.value = [...shown.value, { text, tone, timer }]
  }

  return { shown, show, dismiss }
})
