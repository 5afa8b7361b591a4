import { computed, type ComputedRef, watch } from 'vue'
import { answerableTrades } from '../../../engine/question'
import { usePeople } from '../seats/people'
import { useRoom } from '../session/room-store'
import { steady } from '../../kit/ui/steady'
import type { Table } from '../shown/table'

export type Call = 'turn' | 'bid' | 'debt' | 'vote' | 'offer' | 'claim'

/** What a screen shows from across the room. */
export type Mood = 'turn' | 'asked' | 'waiting'

/** Milliseconds on, off and on: a turn is one long buzz, and a question two short ones. */
const BUZZES = { turn: [350], asked: [90, 70, 90] }

/** What the table wants of this screen, the most pressing first. Each new call buzzes, where the browser can. */
export function useCall({ view, question, asked, mySeats, players }: Table): ComputedRef<Call | null> {
  const [room, people] = [useRoom(), usePeople()]

  /** `about` tells one call from the next of its kind. */
  const call = steady((): { kind: Call; about?: string | number } | null => {
    if (!room.connected) return null
    if (people.stopVoter) return { kind: 'vote' }
    const seat = people.isHeldUp ? undefined : asked.value.find((each) => !players.value[each]?.standIn)
    if (seat !== undefined && question.value) {
      const { kind, id } = question.value
      return kind === 'auction' ? { kind: 'bid' } : { kind: kind === 'debt' ? 'debt' : 'turn', about: id }
    }
    if (room.view?.claims.some(({ mine }) => !mine)) return { kind: 'claim' }
    const offer = answerableTrades(view.value).findLast(({ to }) => mySeats.value.includes(to))
    return offer && !people.standstill ? { kind: 'offer', about: offer.id } : null
  })

  watch(call, (now) => now && buzz(now.kind === 'turn' ? BUZZES.turn : BUZZES.asked), { immediate: true })
  return computed(() => call.value?.kind ?? null)
}

export function moodOf(call: Call | null): Mood {
  return call === null ? 'waiting' : call === 'turn' ? 'turn' : 'asked'
}

function buzz(pattern: number[]): void {
  // A browser refuses, and logs an error, until the page has been touched.
  if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(pattern)
}
