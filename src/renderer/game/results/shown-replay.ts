import { shallowRef } from 'vue'
import type { ShownGame } from './shown-game'

/** The replay of the room's last game. It holds all that it needs, so it stays open whatever the room goes on to. */
export const shownReplay = shallowRef<{ game: ShownGame; gameId: string; save: (() => void) | null } | null>(null)
