import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import type { ClientRequest } from '../../../protocol/client-messages'
import type { FirewallView } from '../../../protocol/host-messages'
import { useOwnHost } from './own-host'

export type NetworkNeed = 'looking' | 'hosting' | 'joining'

/** On Windows and macOS, the player is told what the system is about to ask before anything makes it ask. */
export const useFirewall = defineStore('firewall', () => {
  const ownHost = useOwnHost()
  const system = ref<FirewallView['system'] | null>(null)
  const willAsk = ref(false)
  const question = shallowRef<{ need: NetworkNeed; answer(yes: boolean): void } | null>(null)

  watch(
    () => ownHost.connection,
    (connection) =>
      connection?.listen((event) => {
        if (event.type !== 'welcome') return
        system.value = event.firewall?.system ?? null
        willAsk.value = event.firewall?.willAsk ?? false
      }),
    { immediate: true, flush: 'sync' },
  )

  /** Windows asks only when a program listens. macOS also asks when it reaches out to another computer. */
  const asksBefore = (need: NetworkNeed): boolean => willAsk.value && (need !== 'joining' || system.value === 'macos')

  function asksBeforeOpening(request: ClientRequest): boolean {
    if (!willAsk.value) return false
    if (request.type === 'createRoom') return request.access !== 'solo'
    if (request.type !== 'resumeGame') return false
    // A game that has just been imported need not be among those listed.
    const save = ownHost.saves.find(({ file }) => file === request.file)
    return !save || (save.access !== 'solo' && !save.winners)
  }

  /** Resolves to whether the player goes on. */
  function explain(need: NetworkNeed): Promise<boolean> {
    question.value?.answer(false)
    return new Promise((resolve) => {
      function answer(yes: boolean): void {
        question.value = null
        if (yes) willAsk.value = false
        resolve(yes)
      }
      question.value = { need, answer }
    })
  }

  return { system, willAsk, question, asksBefore, asksBeforeOpening, explain }
})
