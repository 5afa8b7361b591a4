import confetti from 'canvas-confetti'

const BURSTS_MS = [900, 1300, 1900]

/** A few bursts from both wings of the stage, once the winner has landed on the podium. Returns what ends them. */
export function throwConfetti(colours: string[]): () => void {
  // The library's ready-made cannon starts a worker, which the content security policy forbids.
  const fire = confetti.create(undefined, { resize: true, useWorker: false })
  const burst = { colors: colours, particleCount: 55, spread: 65, ticks: 170, startVelocity: 25 + innerHeight / 25 }
  const timers = BURSTS_MS.map((delay) =>
    setTimeout(() => {
      void fire({ ...burst, angle: 62, origin: { x: 0, y: 0.85 } })
      void fire({ ...burst, angle: 118, origin: { x: 1, y: 0.85 } })
    }, delay),
  )

  return () => {
    timers.forEach(clearTimeout)
    fire.reset()
  }
}
