import { useTimeoutFn } from '@vueuse/core'
import { onScopeDispose, ref, shallowRef, watch } from 'vue'
import { SHIPPED_NAMES } from '../../../engine/board/shipped-names'
import type { HostMessageOf } from '../../../protocol/host-messages'
import { boardName } from '../../game/board-choice/board-name'
import { useOwnHost } from '../../game/session/own-host'
import { locale } from '../../kit/i18n/i18n'

const PAGE = 20
const ASK_AGAIN_MS = 400

/** The top of the list of saves, as far as it has been scrolled. The host does the searching. */
export function useFoundSaves() {
  const ownHost = useOwnHost()
  const text = ref('')
  const limit = ref(PAGE)
  /** Null until the host has answered. */
  const found = shallowRef<HostMessageOf<'foundSaves'> | null>(null)
  const askAgain = useTimeoutFn(refresh, ASK_AGAIN_MS, { immediate: false })
  let isShown = true
  onScopeDispose(() => (isShown = false))

  function search() {
    const monthName = new Intl.DateTimeFormat(locale.value, { month: 'long' })
    return {
      text: text.value,
      months: Array.from({ length: 12 }, (_, month) => monthName.format(new Date(2000, month))),
      boards: Object.fromEntries(Object.entries(SHIPPED_NAMES).map(([edition, name]) => [edition, boardName(name)])),
    }
  }

  async function refresh(): Promise<void> {
    const request = { type: 'findSaves', limit: limit.value, search: text.value ? search() : undefined } as const
    const answer = await ownHost.fetch(request, 'foundSaves')
    if (typeof answer === 'string' || !isShown) return
    found.value = answer.at(-1) ?? null
    if (!found.value?.complete) askAgain.start()
  }

  function showMore(): void {
    if (found.value && found.value.saves.length + found.value.unreadable.length >= limit.value) limit.value += PAGE
  }

  watch(text, () => (limit.value = PAGE), { flush: 'sync' })
  watch([() => ownHost.connected, text, limit], ([connected]) => connected && refresh(), { immediate: true })

  return { text, found, refresh, showMore }
}
