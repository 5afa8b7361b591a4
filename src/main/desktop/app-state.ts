import type { Host } from '../host/host'
import type { Texts } from './texts'

/** What the page and the host have last said, as far as the menu and the dialogs depend on it. */
export interface AppState {
  texts: Texts
  inGame: boolean
  hosting: boolean
  /** Once it has started. */
  host?: Host
}
