import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { ClientRequest } from '../../../protocol/client-messages'
import type { GameInfo } from '../../../protocol/host-messages'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { type Note, Notebook } from './notebook'
import { Observer } from './observer'
import { basisOf, type Verdict, verdictOn } from './verdict'

/** Takes this device's part in the dice ceremony, remembers what it is shown, and checks all of it at the end. */
export const useWitness = defineStore('witness', () => {
  const room = useRoom()
  const match = useMatch()
  const notebook = new Notebook(() => localStorage)
  const observer = new Observer(notebook)
  const answer = shallowRef<ClientRequest | null>(null)
  const seen = shallowRef<{ info: GameInfo; note: Note } | null>(null)

  room.onMessage((message) => {
    if (message.type !== 'room') return
    const { ceremony, players } = message.room
    const seated = players.some((player) => player.mine)
    answer.value = ceremony && observer.seeCeremony(ceremony, seated)
  })

  // Sent when it becomes due, and again after a rejoin, since the first may have been lost.
  watch(
    () => room.connected && answer.value && JSON.stringify(answer.value),
    (due) => due && answer.value && room.request(answer.value),
  )

  match.onUpdate((update) => {
    const { info } = match
    if (info && info !== seen.value?.info) {
      seen.value = { info, note: observer.seeGame(info, update.state.outcome !== null) }
    }
    observer.seeUpdate(update)
  })

  const current = computed(() => (seen.value?.info === match.info ? seen.value : null))

  /** Null until the game is over, unless the host has already gone back on its word. */
  const verdict = computed((): Verdict | null => {
    if (!current.value || !match.latest) return null
    const { info, note } = current.value
    const { state, seed } = match.latest
    if (!state.outcome && !note.changed) return null
    const moves = match.historyComplete ? match.history : null
    return verdictOn({ info, note, moves, state, seed, sightings: () => notebook.sightings(info.id) })
  })

  return {
    verdict,
    /** As this device first saw it. */
    commitment: computed(() => current.value?.note.commitment ?? null),
    basis: computed(() => current.value && basisOf(current.value.note, current.value.info)),
  }
})
