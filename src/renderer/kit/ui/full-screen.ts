import { useFullscreen } from '@vueuse/core'

/** The desktop app fills the screen with its window, and a browser with its page, if it can. */
export function useFullScreen() {
  const page = useFullscreen()
  const { desktop } = window
  return {
    isPossible: (): boolean => desktop !== undefined || page.isSupported.value,
    toggle: (): void => (desktop ? desktop.toggleFullScreen() : void page.toggle()),
  }
}
