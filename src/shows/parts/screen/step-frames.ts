import { useRafFn } from '@vueuse/core'
import { watch } from 'vue'

export interface StepFrames {
  /** An event's own time, from the step's first frame. Null while no step is under way. */
  msOf(event: Event): number | null
  end(): void
}

/** Times each step by the device's frames, so that neither the line nor a busy processor is counted. */
export function useStepFrames<Task>(
  task: () => Task | null,
  step: { begin(task: Task): void; frame(task: Task, ms: number): void },
): StepFrames {
  let firstFrameAt: number | null = null
  const { pause, resume } = useRafFn(
    ({ timestamp }) => {
      firstFrameAt ??= timestamp
      step.frame(task() as Task, timestamp - firstFrameAt)
    },
    { immediate: false },
  )

  function end(): void {
    pause()
    firstFrameAt = null
  }

  function follow(next: Task | null): void {
    end()
    if (next === null) return
    step.begin(next)
    resume()
  }

  watch(task, follow, { immediate: true })
  return { end, msOf: ({ timeStamp }) => (firstFrameAt === null ? null : timeStamp - firstFrameAt) }
}
