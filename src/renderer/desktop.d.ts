import type { DesktopBridge } from '../protocol/desktop-bridge'

declare global {
  interface Window {
    /** Present in the desktop window only. */
    desktop?: DesktopBridge
  }
}
