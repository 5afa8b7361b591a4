import { useTimeoutFn, whenever } from '@vueuse/core'
import { onScopeDispose, shallowRef, toRef, watch } from 'vue'
import type { HostMessageOf } from '../../../protocol/host-messages'
import { useOwnHost } from '../../game/session/own-host'
import { showFailure } from '../../game/session/show-failure'

const WHILE_COUNTING_MS = 1500

/** The hall of fame, which fills as the host counts its older saves. Null until the host has answered. */
export function useHall() {
  const ownHost = useOwnHost()
  const connected = toRef(ownHost, 'connected')
  const hall = shallowRef<HostMessageOf<'hall'> | null>(null)
  const stop = ownHost.connection?.listen((event) => {
    if (event.type === 'hall') hall.value = event
  })
  onScopeDispose(() => stop?.())

  async function ask(recount: boolean): Promise<void> {
    if (connected.value) showFailure(await ownHost.request({ type: 'showHall', recount }))
  }

  whenever(connected, () => ask(true), { immediate: true })
  const askAgain = useTimeoutFn(() => ask(false), WHILE_COUNTING_MS, { immediate: false })
  watch(hall, (now) => now?.counting && askAgain.start())
  return hall
}
