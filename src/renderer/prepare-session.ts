import { watch } from 'vue'
import { useWitness } from './game/fairness/witness'
import { usePictures } from './game/pictures/picture-store'
import { useSettings } from './kit/settings/settings'
import { useFirewall } from './game/session/firewall'
import { useMatch } from './game/session/match-store'
import { useOwnHost } from './game/session/own-host'
import { useRoom } from './game/session/room-store'
import { useShow } from './game/shows/show-store'

/** Sets up all that must be listening before the host's first message. */
export function prepareSession(): void {
  const ownHost = useOwnHost()
  const room = useRoom()
  const settings = useSettings()
  const firewall = useFirewall()
  useMatch()
  useShow()
  useWitness()
  usePictures()

  // The host paces the bots, so they keep step with the owner's animations.
  watch([() => room.connected && room.view?.hosting, () => settings.chosen.speed], ([hosting, pace]) => {
    if (hosting && room.view?.pace !== pace) void room.request({ type: 'configure', pace })
  })

  // In a room of its own the app needs no list, and a solo game must leave the network alone.
  const inOwnRoom = () => room.view?.hosting || room.destination?.stored.host === null
  watch(
    () => (ownHost.connected && ownHost.isOwner && !firewall.willAsk ? !inOwnRoom() : null),
    (wanted) => wanted !== null && ownHost.watchNearby(wanted),
  )
}
