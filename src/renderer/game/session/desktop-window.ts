import { watch } from 'vue'
import type { DesktopBridge, MenuAction } from '../../../protocol/desktop-bridge'
import { t } from '../../kit/i18n/i18n'
import { useNotices } from '../../kit/ui/notices'
import { comeBack, comeBackIfListed, offerLink } from './join'
import { useOwnHost } from './own-host'
import { useRoom } from './room-store'
import { useScreen } from './screen'

/** Ties the page to the desktop app around it: its host, its menu and the links that it is handed. */
export async function followDesktop(desktop: DesktopBridge): Promise<void> {
  const ownHost = useOwnHost()
  const room = useRoom()
  const screen = useScreen()

  desktop.onMenu(choose)
  watch(
    () => room.view?.phase === 'playing' || room.view?.phase === 'starting',
    (inGame) => desktop.setInGame(inGame),
    { immediate: true },
  )
  watch(
    () => ownHost.nearby,
    (nearby) => screen.open === 'start' && !room.presence && !room.view && !room.problem && comeBackIfListed(nearby),
  )

  ownHost.connect(await desktop.ownHost())
  await comeBack()
  desktop.onLink(offerLink)

  function choose(action: MenuAction): void {
    if (action === 'settings' || action === 'ruleBook') screen.dialog = action
    else if (action === 'leave' && room.view) screen.dialog = 'leave'
    else if (room.view) useNotices().show(t('menu.leaveFirst'))
    else {
      void room.leave()
      screen.dialog = null
      screen.open = ({ leave: 'start', boards: 'editor', openRecord: 'replay' } as const)[action]
    }
  }
}
