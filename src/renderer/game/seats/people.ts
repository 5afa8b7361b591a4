import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Seat } from '../../../engine/state'
import type { PlayerView } from '../../../protocol/room-view'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'

export type Person = PlayerView & { seat: Seat }

/** The people, not the bots, who are still in a game under way. */
export const usePeople = defineStore('people', () => {
  const room = useRoom()
  const match = useMatch()

  const all = computed((): Person[] => {
    const players = room.view?.phase === 'playing' ? room.view.players : []
    return players
      .map((player, seat) => ({ ...player, seat }))
      .filter(({ bot, seat }) => !bot && match.latest?.state.players[seat]?.bankrupt === false)
  })
  const mine = computed(() => all.value.filter((person) => person.mine))
  const others = computed(() => all.value.filter((person) => !person.mine))

  const standstill = computed(() => room.view?.standstill ?? null)
  /** Nobody at this screen can move. While a game only waits for someone to come back, the others can bid. */
  const isHeldUp = computed(() => !room.connected || (!!standstill.value && standstill.value.reason !== 'awaited'))

  /** Those who must agree to stop: the people who are there. */
  const askedToStop = computed(() => {
    const { stopVotes = [], stopWaitsFor } = room.view ?? {}
    if (stopVotes.length === 0) return all.value.filter(({ away }) => !away)
    return all.value.filter(({ seat }) => stopVotes.includes(seat) || stopWaitsFor?.includes(seat))
  })

  /** The next person at this screen who has yet to answer a proposal to stop. */
  const stopVoter = computed(() => {
    const votes = room.view?.stopVotes ?? []
    return votes.length > 0 ? askedToStop.value.find(({ mine, seat }) => mine && !votes.includes(seat)) : undefined
  })

  async function voteStop(seat: number, agree: boolean): Promise<void> {
    if (match.info) await room.tell({ type: 'voteStop', game: match.info.id, seat, agree })
  }

  const standIn = (player: string, on: boolean) => room.tell({ type: 'standIn', player, on })

  return { all, mine, others, standstill, isHeldUp, askedToStop, stopVoter, voteStop, standIn }
})
