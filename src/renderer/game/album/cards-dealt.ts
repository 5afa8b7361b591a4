import { defineStore } from 'pinia'
import { computed, reactive, ref } from 'vue'
import type { Collected } from '../../../engine/league/album'
import { nameKey } from '../../../engine/league/name-key'
import { t } from '../../kit/i18n/i18n'
import { type LeaguePlayer, useRoomLeague } from '../league/room-league'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'

export type Dealt = Omit<LeaguePlayer, 'card'> & {
  key: string
  card: NonNullable<LeaguePlayer['card']> | LeaguePlayer['extraCards'][number]
  /** Its place among the person's extra cards, if it is one of them. */
  extra: number | undefined
  isTurned: boolean
}

/** The photocards of the game that is over, and what the albums may show of them. */
export const useCardsDealt = defineStore('cardsDealt', () => {
  const room = useRoom()
  const match = useMatch()
  const league = useRoomLeague()
  // Kept here too, so that a card turns at once, and also when the host has gone.
  const turned = reactive(new Set<string>())
  const lastTurnedHere = ref('')
  const keyOf = (player: string, extra?: number, game = match.info?.id): string => `${game} ${player} ${extra}`

  const all = computed(() =>
    league.people.flatMap((fan): Dealt[] => {
      if (!fan.card || league.told?.game !== match.info?.id) return []
      return [fan.card, ...fan.extraCards].map((card, place) => {
        const extra = place === 0 ? undefined : place - 1
        const key = keyOf(fan.id, extra)
        return { ...fan, key, card, extra, isTurned: card.turned || turned.has(key) }
      })
    }),
  )
  const isSeated = computed(() => room.mySeats.length > 0)
  /** Those of this screen's people, or everyone's if it has none. */
  const cards = computed(() => all.value.filter(({ mine }) => mine || !isSeated.value))
  const title = computed(() => {
    if (!isSeated.value) return t('league.card.everyones')
    return new Set(cards.value.map(({ id }) => id)).size > 1
      ? t('league.card.shared')
      : t('league.card.yours', cards.value.length)
  })

  /** Whoever most likely holds this screen: who turned a card on it last, or else whose turn it is. */
  const holder = computed(() => {
    const mine = league.people.filter((fan) => fan.mine)
    const playing = match.info?.players[match.latest?.state.turn?.seat ?? -1]
    const turner = mine.find(({ id }) => keyOf(id) === lastTurnedHere.value)
    return turner ?? mine.find(({ id }) => id === playing?.id) ?? mine[0] ?? league.people[0]
  })

  room.onMessage((message) => {
    if (message.type === 'cardTurned') turned.add(keyOf(message.player, message.extra, message.game))
  })

  function turn({ id, key, extra, mine }: Dealt): void {
    turned.add(key)
    lastTurnedHere.value = keyOf(id)
    if (mine) void room.request({ type: 'turnCard', player: id, extra })
  }

  /** A card that lies face down is not in it yet, as a new group or as a better copy. */
  function albumOf({ id, album }: LeaguePlayer): Collected[] {
    const faceDown = all.value.filter((dealt) => dealt.id === id && !dealt.isTurned).map(({ card }) => card)
    return album.flatMap((held) => {
      const card =
        held.board === match.info?.board.id && faceDown.find(({ name }) => nameKey(name) === nameKey(held.name))
      return card ? (card.others ?? []) : held
    })
  }

  return { cards, title, isSeated, holder, turn, albumOf }
})
