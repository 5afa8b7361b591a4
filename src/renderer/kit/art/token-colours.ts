import type { Token } from '../../../protocol/room-view'

/** Each is light enough to read as text on a panel, and to carry `--ink` as text on itself. */
export const TOKEN_COLOURS: Record<Token, string> = {
  lightstick: '#bd94ff',
  microphone: '#62c4ff',
  fingerHeart: '#ff7a7a',
  headphones: '#45e6c8',
  bunny: '#ffa3dc',
  crown: '#ffa245',
  bubbleTea: '#a5e35b',
  star: '#ffe45e',
}
