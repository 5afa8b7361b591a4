import { shallowReactive } from 'vue'
import { nameKey } from '../../../engine/league/name-key'

export type PictureUrls = Record<'whole' | 'small', string>

/** By `nameKey`, the addresses of the pictures that have arrived. */
export const pictureUrls = shallowReactive(new Map<string, PictureUrls>())

/** The groups that a screen has asked for. No other picture is fetched. */
export const wantedPictures = shallowReactive(new Set<string>())

/** The owner's square picture of a group, for an `img`, CSS or a canvas. Reactive: asking for it makes it come. */
export function pictureOf(groupName: string, size: keyof PictureUrls = 'whole'): string | undefined {
  const group = nameKey(groupName)
  wantedPictures.add(group)
  return pictureUrls.get(group)?.[size]
}
