import { useThrottleFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { bestOf, type Fan, type Guess } from '../../../protocol/crowd'
import type { HostMessageOf } from '../../../protocol/host-messages'
import { createListeners } from '../session/listeners'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'

/** Both are well within the host's limits. */
const WAVE_GAP_MS = 300
const GUESS_GAP_MS = 150

/** More rolls than a screen's animation can be behind. */
const REPORTS_KEPT = 16

/** The waving and guessing in this screen's room, and its TV. */
export const useCrowd = defineStore('crowd', () => {
  const [room, match] = [useRoom(), useMatch()]
  /** The latest for each number of rolls, the oldest first. */
  const reports = shallowRef<HostMessageOf<'crowd'>[]>([])
  const me = computed(() => reports.value.at(-1)?.you ?? null)
  /** Set by the screen that is a TV. `sounds` means that it could play a sound right now. */
  const asTv = shallowRef<{ sounds: boolean } | null>(null)
  const tv = computed(() => room.view?.tv ?? 'none')
  /** This screen's latest tap, which is shown before the host has answered. */
  const tapped = shallowRef<{ game: string; roll: number; guess: Guess } | null>(null)
  const waves = createListeners<[fan: Fan]>()

  room.onMessage((message) => {
    if (message.type === 'waved') waves.call(message.fan)
    if (message.type === 'fanNamed') rename(message.fan)
    if (message.type !== 'crowd') return
    const earlier = reports.value.filter(({ game, rolls }) => game === message.game && rolls < message.rolls)
    reports.value = [...earlier.slice(1 - REPORTS_KEPT), message]
  })

  // The host knows a follower and a TV by the connection, so each way back in says it again.
  watch(
    () => room.connected,
    () => {
      tapped.value = null
      follow()
      if (asTv.value) sayTv()
    },
    { immediate: true, flush: 'sync' },
  )
  watch(() => asTv.value?.sounds, sayTv)
  // A new game has new scores, and another seat gives this screen another name.
  watch([() => match.info?.id, () => room.mySeats.join()], follow)

  function rename({ id, name }: Fan): void {
    reports.value = reports.value.map((report) => ({
      ...report,
      guessers: report.guessers.map((guesser) => (guesser.id === id ? { ...guesser, name } : guesser)),
    }))
  }

  /** The answer has every guesser. After a roll, most screens are told only the best and their own. */
  function follow(): void {
    if (room.connected) void room.request({ type: 'followCrowd' })
  }

  function sayTv(): void {
    if (room.connected) void room.request({ type: 'tv', on: asTv.value !== null, sounds: asTv.value?.sounds })
  }

  /** The scores as they stood after that many rolls, the best first, so that none shows before its dice have landed. */
  function guessersAfter(rolls: number): HostMessageOf<'crowd'>['guessers'] {
    const own = reports.value.filter(({ game }) => game === match.info?.id)
    return (own.findLast((report) => report.rolls <= rolls) ?? own[0])?.guessers ?? []
  }

  const guessers = computed(() => guessersAfter(Infinity))

  /** For the next roll that the host makes. */
  const myGuess = computed(() => {
    const { game, state } = match.latest ?? {}
    if (tapped.value && tapped.value.game === game && tapped.value.roll === state?.rolls) return tapped.value.guess
    const isCurrent = reports.value.at(-1)?.rolls === state?.rolls
    return (isCurrent && guessers.value.find(({ id }) => id === me.value?.id)?.guess) || null
  })

  const sendGuess = useThrottleFn(
    async () => {
      const sent = tapped.value
      const failure = sent && (await room.request({ type: 'guess', ...sent }))
      if (!failure || tapped.value !== sent) return
      tapped.value = null
      // The roll came first, by a moment that the player could not see. The tap counts for the one after it.
      if (failure === 'stale' && match.latest?.game === sent.game && match.latest.state.rolls > sent.roll)
        guess(sent.guess)
    },
    GUESS_GAP_MS,
    true,
  )

  function guess(guess: Guess): void {
    if (!match.latest || !room.connected) return
    tapped.value = { game: match.latest.game, roll: match.latest.state.rolls, guess }
    void sendGuess()
  }

  return {
    me,
    follow,
    asTv,
    hasTv: computed(() => tv.value !== 'none'),
    /** A TV plays the room's shared sounds, and it is not this screen. */
    soundsElsewhere: computed(() => tv.value === 'elsewhere'),
    guessers,
    guessersAfter,
    bestGuessers: computed(() => bestOf(guessers.value)),
    myGuess,
    guess,
    wave: useThrottleFn(() => void (room.connected && room.request({ type: 'wave' })), WAVE_GAP_MS, false),
    onWave: waves.add,
  }
})
