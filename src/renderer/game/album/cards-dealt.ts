import { defineStore } from 'pinia'
import { computed, reactive, ref } from 'vue'
import type { Collected } from '../../../engine/league/album'
import { nameKey } from '../../../engine/league/name-key'
import { i18n } from '../../kit/i18n/i18n'
import { type LeaguePlayer, useRoomLeague } from '../league/room-league'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'

const { t } = i18n.global

export type Dealt = LeaguePlayer & { card: NonNullable<LeaguePlayer['card']>; isTurned: boolean }

/** The photocards of the game that is over, and what the albums may show of them. */
export const useCardsDealt = defineStore('cardsDealt', () => {
  const room = useRoom()
  const match = useMatch()
  const league = useRoomLeague()
  // Kept here too, so that a card turns at once, and also when the host has gone.
  const turned = reactive(new Set<string>())
  const lastTurnedHere = ref('')
  const keyOf = (player: string, game = match.info?.id): string => `${game} ${player}`

  const all = computed(() =>
    league.people.flatMap(({ card, ...fan }): Dealt | [] => {
      const isOfThisGame = card && league.told?.game === match.info?.id
      return isOfThisGame ? { ...fan, card, isTurned: card.turned || turned.has(keyOf(fan.id)) } : []
    }),
  )
  const isSeated = computed(() => room.mySeats.length > 0)
  /** Those of this screen's people, or everyone's if it has none. */
  const cards = computed(() => all.value.filter(({ mine }) => mine || !isSeated.value))
  const title = computed(() =>
    isSeated.value ? t('league.card.yours', cards.value.length) : t('league.card.everyones'),
  )

  /** Whoever most likely holds this screen: who turned a card on it last, or else whose turn it is. */
  const holder = computed(() => {
    const mine = league.people.filter((fan) => fan.mine)
    const playing = match.info?.players[match.latest?.state.turn?.seat ?? -1]
    const turner = mine.find(({ id }) => keyOf(id) === lastTurnedHere.value)
    return turner ?? mine.find(({ id }) => id === playing?.id) ?? mine[0] ?? league.people[0]
  })

  room.onMessage((message) => {
    if (message.type === 'cardTurned') turned.add(keyOf(message.player, message.game))
  })

  function turn({ id, mine }: Dealt): void {
    turned.add(keyOf(id))
    lastTurnedHere.value = keyOf(id)
    if (mine) void room.request({ type: 'turnCard', player: id })
  }

  /** A card that lies face down is not in it yet, as a new group or as a better copy. */
  function albumOf({ id, album }: LeaguePlayer): Collected[] {
    const card = all.value.find((dealt) => dealt.id === id && !dealt.isTurned)?.card
    if (!card) return album
    const isItsGroup = ({ board, name }: Collected) =>
      board === match.info?.board.id && nameKey(name) === nameKey(card.name)
    return album.flatMap((held) => (isItsGroup(held) ? (card.others ?? []) : held))
  }

  return { cards, title, isSeated, holder, turn, albumOf }
})
