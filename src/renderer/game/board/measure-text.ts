import { useEventListener } from '@vueuse/core'
import { shallowRef, type ShallowRef } from 'vue'
import type { Measure } from './name-fit'

const SAMPLE_SIZE = 100

function createMeasure(): Measure {
  const context = document.createElement('canvas').getContext('2d')
  if (!context) return (text) => text.length * 0.7
  const family = getComputedStyle(document.documentElement).getPropertyValue('--font-display')
  context.font = `600 ${SAMPLE_SIZE}px ${family}`
  const widths = new Map<string, number>()
  const widthOf = (letter: string) => {
    const width = widths.get(letter) ?? context.measureText(letter).width / SAMPLE_SIZE
    widths.set(letter, width)
    return width
  }
  // Letter by letter, since tiles set their names without kerning.
  return (text) => [...text].reduce((width, letter) => width + widthOf(letter), 0)
}

/** Measures text as tiles set it. It is replaced when a font arrives, so that what depends on it is laid out again. */
export function useMeasure(): ShallowRef<Measure> {
  const measure = shallowRef(createMeasure())
  const renew = () => (measure.value = createMeasure())
  useEventListener(document.fonts, 'loadingdone', renew)
  // Safari does not send that event.
  void document.fonts.load('600 1em Fredoka').then(renew, renew)
  return measure
}
