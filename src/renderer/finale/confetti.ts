import { onBeforeUnmount, onMounted } from 'vue'

const BURSTS_MS = [900, 1300, 1900]

/** A few bursts from both wings of the stage, once the winner has landed on the podium. Returns what ends them. */
export function useConfetti(colours: string[]): () => void {
  let gone = false
  let stop = () => {}

  onMounted(async () => {
    // The party goes on without confetti if the host has gone before it could be fetched.
    const library = await import('canvas-confetti').catch(() => null)
    if (!library || gone) return
    // The library's ready-made cannon starts a worker, which the content security policy forbids.
    const fire = library.default.create(undefined, { resize: true, useWorker: false })
    const burst = { colors: colours, particleCount: 55, spread: 65, ticks: 170, startVelocity: 25 + innerHeight / 25 }
    const timers = BURSTS_MS.map((delay) =>
      setTimeout(() => {
        void fire({ ...burst, angle: 62, origin: { x: 0, y: 0.85 } })
        void fire({ ...burst, angle: 118, origin: { x: 1, y: 0.85 } })
      }, delay),
    )
    stop = () => {
      timers.forEach(clearTimeout)
      fire.reset()
    }
  })

  function end(): void {
    gone = true
    stop()
  }

  onBeforeUnmount(end)
  return end
}
