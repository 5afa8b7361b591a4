import { onScopeDispose, ref, shallowRef } from 'vue'
import type { Balance, BalanceSetup } from '../../../../engine/board/balance'
import type { BalanceReport } from './balance.worker'

/** One balance check at a time, in a worker, so that the screen never waits for it. */
export function useBalanceRun() {
  const status = ref<'idle' | 'running' | 'failed'>('idle')
  const played = ref(0)
  const balance = shallowRef<Balance | null>(null)
  let worker: Worker | undefined

  function reset(): void {
    worker?.terminate()
    worker = undefined
    status.value = 'idle'
    played.value = 0
    balance.value = null
  }

  function start(setup: BalanceSetup): void {
    reset()
    status.value = 'running'
    worker = new Worker(new URL('./balance.worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data, target }: MessageEvent<BalanceReport>) => {
      if (target !== worker) return
      if ('played' in data) played.value = data.played
      else {
        reset()
        balance.value = data.balance
      }
    }
    worker.onerror = () => {
      reset()
      status.value = 'failed'
    }
    worker.postMessage(setup)
  }

  onScopeDispose(reset)
  return { status, played, balance, start, reset }
}
