import { useEventListener } from '@vueuse/core'
import { type Ref, ref } from 'vue'

/** For a file input's change. It empties the input, or the same file could not be picked again once it is mended. */
export function takePicked({ target }: Event, take: (file: File) => unknown): void {
  const input = target as HTMLInputElement
  if (input.files?.[0]) take(input.files[0])
  input.value = ''
}

/** On the whole window, since a browser would leave the page for a file that is dropped beside the target. */
export function useFileDrop(take: (file: File) => unknown): { hovering: Ref<boolean> } {
  const hovering = ref(false)
  useEventListener(['dragover', 'dragleave', 'drop'], (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    hovering.value = event.type === 'dragover'
    if (event.type === 'drop' && event.dataTransfer.files[0]) take(event.dataTransfer.files[0])
  })
  return { hovering }
}
