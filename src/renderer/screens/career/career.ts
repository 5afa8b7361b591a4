import { until } from '@vueuse/core'
import { shallowRef, watch } from 'vue'
import type { Stage } from '../../../engine/career/stages'
import type { HostMessageOf } from '../../../protocol/host-messages'
import { useMatch } from '../../game/session/match-store'
import { useOwnHost } from '../../game/session/own-host'
import { useRoom } from '../../game/session/room-store'
import { useScreen } from '../../game/session/screen'
import { showFailure } from '../../game/session/show-failure'
import { useSettings } from '../../kit/settings/settings'

const CEREMONY_MS = 2000

/** The career of whoever this screen remembers. Null until the host has answered. */
export function useCareer() {
  const [ownHost, room, match, screen, settings] = [useOwnHost(), useRoom(), useMatch(), useScreen(), useSettings()]
  const career = shallowRef<HostMessageOf<'career'> | null>(null)

  async function ask(): Promise<void> {
    if (!ownHost.connected) return
    const answer = await ownHost.fetch({ type: 'showCareer', name: settings.chosen.name }, 'career')
    if (typeof answer === 'string') showFailure(answer)
    else career.value = answer[0] ?? null
  }

  watch([() => ownHost.connected, () => settings.chosen.name], ask, { immediate: true })

  /** Continues the save, or without one begins the stage. */
  async function play({ id: stage }: Stage, name: string, file?: string): Promise<void> {
    if (screen.quickStart) return
    screen.quickStart = true
    let failure = await room.open(file ? { type: 'resumeGame', file } : { type: 'createRoom', access: 'solo' })
    if (!file) failure ??= await room.request({ type: 'playStage', stage, name, token: settings.chosen.token })
    if (showFailure(failure)) await room.leave()
    else await until(() => match.latest).toBeTruthy({ timeout: CEREMONY_MS })
    screen.quickStart = false
  }

  return { career, play }
}
