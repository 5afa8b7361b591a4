import type { Link } from './links'

export type MenuAction = 'settings' | 'ruleBook' | 'boards' | 'openRecord' | 'leave'

/** What the desktop window can do and a web page cannot. The preload script offers it as `window.desktop`. */
export interface DesktopBridge {
  /** The host inside this app, with the owner's secret. */
  ownHost(): Promise<Link>
  /** The window is hidden until the page has something to draw. */
  showWindow(): void
  /** The native menu and dialogs follow the player's language. */
  setLanguage(language: string): void
  /** While true, closing the window asks first. */
  setInGame(inGame: boolean): void
  /** Flashes the taskbar entry or bounces the dock icon if the window is in the background. */
  requestAttention(): void
  toggleFullScreen(): void
  copyText(text: string): void
  /** Opens that room on its host's own page, in the system's browser. */
  openInBrowser(invitation: Omit<Link, 'owner'>): void
  onMenu(listener: (action: MenuAction) => void): void
  /** Gives the `k-popoly://` links that the system hands to the app, also one that started it. */
  onLink(listener: (link: Link) => void): void
}
