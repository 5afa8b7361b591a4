import { defineStore } from 'pinia'
import { computed, reactive } from 'vue'
import { i18n } from '../../kit/i18n/i18n'
import { type LeaguePlayer, useRoomLeague } from '../league/room-league'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'

const { t } = i18n.global

export type Dealt = LeaguePlayer & { card: NonNullable<LeaguePlayer['card']>; isTurned: boolean }

/** The photocards of the game that is over: those of this screen's people, or everyone's if it has none. */
export const useCardsDealt = defineStore('cardsDealt', () => {
  const room = useRoom()
  const match = useMatch()
  const league = useRoomLeague()
  // Kept here too, so that a card turns at once, and also when the host has gone.
  const turned = reactive(new Set<string>())
  const keyOf = (player: string, game = match.info?.id): string => `${game} ${player}`

  const isSeated = computed(() => room.mySeats.length > 0)
  const cards = computed(() =>
    league.people.flatMap(({ card, ...fan }): Dealt | [] => {
      const isShown = card && league.told?.game === match.info?.id && (fan.mine || !isSeated.value)
      return isShown ? { ...fan, card, isTurned: card.turned || turned.has(keyOf(fan.id)) } : []
    }),
  )

  const title = computed(() =>
    isSeated.value ? t('league.card.yours', cards.value.length) : t('league.card.everyones'),
  )

  room.onMessage((message) => {
    if (message.type === 'cardTurned') turned.add(keyOf(message.player, message.game))
  })

  function turn({ id, mine }: Dealt): void {
    turned.add(keyOf(id))
    if (mine) void room.request({ type: 'turnCard', player: id })
  }

  return { cards, title, isSeated, turn }
})
