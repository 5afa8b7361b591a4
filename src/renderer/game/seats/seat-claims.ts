import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { standingsOf } from '../../../engine/record/standings'
import type { PlayerView } from '../../../protocol/room-view'
import { t } from '../../kit/i18n/i18n'
import { takeoverText } from '../../kit/i18n/wording'
import { useDismissed } from '../session/dismissed'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { useScreen } from '../session/screen'
import { useTvChoice } from '../session/tv-choice'
import { useNotices } from '../../kit/ui/notices'
import { usePeople } from './people'

/** This screen's asking for a seat that another device holds: in the lobby, at the table or on the finale. */
export const useSeatClaims = defineStore('seatClaims', () => {
  const room = useRoom()
  const match = useMatch()
  const people = usePeople()
  const screen = useScreen()
  const tv = useTvChoice()
  const dismissed = useDismissed()
  /** The owner needs nobody's leave, so they are asked whether they mean it. */
  const takingOver = shallowRef<PlayerView | null>(null)
  /** The seat that the owner is about to give away. */
  const givingAway = shallowRef<PlayerView | null>(null)
  /** The names of the empty seats are on show. */
  const choosing = ref(false)
  /** The owner answers the requests that are open singly. */
  const oneByOne = ref(false)
  /** The room in which a name was chosen on this screen. */
  const chosenIn = ref<string>()
  let withdrawn: string | undefined

  const available = computed((): PlayerView[] => {
    const players = room.view?.phase === 'playing' ? people.all : (room.view?.players ?? [])
    return players.filter(({ mine, away, wasMine }) => !mine && (away || wasMine))
  })
  const open = computed(() => room.view?.claims.find(({ mine }) => mine))

  /** The bots whose seats can be taken, the best first. In the last show their standings are a secret. */
  const bots = computed(() => {
    const { info, latest } = match
    if (!info || !latest || info.stage || latest.state.outcome || latest.state.show?.occasion === 'final') return []
    return standingsOf({ board: info.board, state: latest.state }).flatMap((standing) => {
      const player = info.players[standing.seat]
      return player?.bot && !standing.bankrupt ? { ...player, ...standing } : []
    })
  })
  const mayTakeBot = computed(() => bots.value.length > 0 && room.mySeats.length === 0)
  watch(mayTakeBot, () => screen.dialog === 'botSeat' && (screen.dialog = null))

  const seated = () => match.info?.players ?? []
  watch(seated, (now, before) => {
    const newcomer = now.find(({ tookOver }, seat) => tookOver && before[seat]?.bot)
    // In a show it would cover a performer's step.
    if (newcomer && !match.latest?.state.show) useNotices().show(takeoverText(newcomer), 'success')
  })

  const notDeclined = computed(() => available.value.filter(({ id }) => !dismissed.has(`seat ${id}`)))
  const lost = computed(() => notDeclined.value.filter(({ wasMine }) => wasMine))

  /** What a screen without a seat is offered. The owner's may only show the board, so it is not offered every absence. */
  const empty = computed((): PlayerView[] => {
    const { view } = room
    if (!view || open.value || view.players.some(({ mine }) => mine)) return []
    const asked = view.claims.flatMap(({ player, along }) => [player, ...along])
    return notDeclined.value.filter(
      ({ id, wasMine, awaited }) => !wasMine && !asked.includes(id) && (awaited || !view.hosting),
    )
  })

  /** A game that has travelled does not know who shared a screen, so one that has a seat again may lack another. */
  const mayLackSomeone = computed(() => chosenIn.value === room.view?.id && room.mySeats.length > 0 && !open.value)

  const isAvailable = (player: PlayerView) => available.value.some(({ id }) => id === player.id)
  const claim = ({ id }: PlayerView) => room.tell({ type: 'claimSeat', player: id })

  function ask(player: PlayerView): void {
    if (room.view?.hosting) takingOver.value = player
    else void claim(player)
  }

  function choose(player: PlayerView): void {
    choosing.value = false
    chosenIn.value = room.view?.id
    void claim(player)
  }

  function decline(players: PlayerView[]): void {
    for (const { id } of players) dismissed.add(`seat ${id}`)
  }

  /** The new device needs the invite, and then asks for the seat as for any empty one. */
  async function giveAway({ id }: PlayerView): Promise<void> {
    if (!(await room.tell({ type: 'freeSeat', player: id }))) screen.dialog = 'invite'
  }

  function withdraw(): void {
    withdrawn = open.value?.id
    void room.tell({ type: 'withdrawClaim' })
  }

  // A no only makes the request vanish, which would pass unexplained.
  watch(open, (now, before) => {
    if (now || !before || before.id === withdrawn || !room.view) return
    const isGranted = room.view.players.some(({ id, mine }) => mine && (before.name || id === before.player))
    if (!isGranted) useNotices().show(t('menu.claimRefused'))
  })

  // A no holds for one absence. The seat may be empty again, and then for someone else.
  watch(
    () => room.view?.players.filter(({ away, wasMine }) => !away && !wasMine),
    (taken = []) => taken.forEach(({ id }) => dismissed.forget(`seat ${id}`)),
  )

  // The invite must not hide the request that it has brought about.
  watch(
    () => room.view?.claims.length ?? 0,
    (count, before) => {
      if (count === 0) oneByOne.value = false
      if (count > before && screen.dialog === 'invite') screen.dialog = null
    },
  )

  watch(available, () => {
    if (takingOver.value && !isAvailable(takingOver.value)) takingOver.value = null
  })

  watch(empty, (seats) => {
    if (seats.length === 0) choosing.value = false
  })

  /** This screen came into a game under way. One that saw it begin belongs to a watcher. */
  let cameLate = false
  watch(
    () => room.view?.phase,
    (phase, before) => (cameLate = phase === 'playing' && !before),
    { immediate: true, flush: 'sync' },
  )

  // Whoever comes to a game with several empty seats is most likely one of its players.
  watch(
    () => people.all.length > 0 && room.view?.id,
    (arrived) => {
      const mustShowCode = room.view?.hosting || tv.wanted
      choosing.value = !!arrived && cameLate && !mustShowCode && empty.value.length > 1
    },
    { immediate: true },
  )

  return {
    available,
    bots,
    mayTakeBot,
    empty,
    lost,
    takingOver,
    givingAway,
    choosing,
    oneByOne,
    mayLackSomeone,
    isAvailable,
    ask,
    claim,
    choose,
    decline,
    declineEmpty: () => decline(empty.value),
    giveAway,
    withdraw,
  }
})
