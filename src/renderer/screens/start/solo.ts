import type { BotLevel } from '../../../engine/bots/levels'
import { PRESETS } from '../../../engine/house-rules'
import type { ClientRequest } from '../../../protocol/client-messages'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import { t } from '../../kit/i18n/i18n'
import type { Failure } from '../../game/session/host-connection'
import { useRoom } from '../../game/session/room-store'
import { useSettings } from '../../kit/settings/settings'

const RIVALS: readonly BotLevel[] = ['easy', 'normal', 'normal']

export const hasName = (): boolean => !nameRefusal(cleanName(useSettings().chosen.name))
export const soloName = (): string => (hasName() ? useSettings().chosen.name : t('start.defaultName'))

/** Opens a solo room with the player and three bots seated, and sends `more` behind that without waiting. */
export async function openSoloRoom(...more: ClientRequest[]): Promise<Failure | null> {
  const room = useRoom()
  const { chosen } = useSettings()
  const refused = await room.open({ type: 'createRoom', access: 'solo' })
  if (refused) return refused
  // If that board has been deleted, the room keeps the standard one, as the start screen says.
  void room.request({ type: 'configure', board: chosen.soloBoard })
  const steps: ClientRequest[] = [
    { type: 'configure', rules: PRESETS[chosen.soloPreset] },
    { type: 'sit', name: soloName(), token: chosen.token },
    ...RIVALS.map((level) => ({ type: 'addBot' as const, level })),
    ...more,
  ]
  const failures = await Promise.all(steps.map((step) => room.request(step)))
  return failures.find(Boolean) ?? null
}
