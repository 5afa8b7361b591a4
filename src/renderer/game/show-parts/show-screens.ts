import type { Component } from 'vue'

const COMPONENTS = import.meta.glob<Component>('../../../shows/*/screen/{Player,Tv,Picture}.vue', {
  eager: true,
  import: 'default',
})

/** What each is given is in `shows/screens.ts`. */
export function screenOf(show: string, part: 'Player' | 'Tv' | 'Picture'): Component | undefined {
  return COMPONENTS[`../../../shows/${show}/screen/${part}.vue`]
}
