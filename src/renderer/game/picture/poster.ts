import type { Component } from 'vue'
import { standingsOf } from '../../../engine/record/standings'
import type { Timeline } from '../../../engine/record/timeline'
import type { Seat, State } from '../../../engine/state'
import type { Identity, Token } from '../../../protocol/room-view'
import { boardName } from '../board-choice/board-name'
import { wordedAwards } from '../results/award-words'
import type { ShownGame } from '../results/shown-game'
import { i18n } from '../../kit/i18n/i18n'
import { n } from '../../kit/i18n/numbers'
import { isolated, listText, popsText } from '../../kit/i18n/wording'

export interface Placed {
  place: number
  name: string
  token: Token
  result: string
}

export interface Awarded {
  icon: Component
  name: string
  who: string
  token: Token
  detail: string
}

/** All that the picture says, in the player's language. */
export interface Poster {
  headline: string
  occasion: string
  standings: Placed[]
  awards: Awarded[]
}

export function posterOf(game: ShownGame, state: State, exits: Timeline['exits'], when: Date): Poster {
  const { t, locale } = i18n.global
  const at = (seat: Seat): Identity => game.players[seat] as Identity
  const namesOf = (people: readonly { name: string }[]): string => listText(people.map(({ name }) => isolated(name)))
  const winners = state.outcome?.winners ?? []
  const headline =
    winners.length > 2
      ? t('finale.manyShare', { count: winners.length })
      : t(winners.length > 1 ? 'finale.share' : 'finale.wins', { names: namesOf(winners.map(at)) })
  const occasion = [
    when.toLocaleDateString(locale.value, { dateStyle: 'long' }),
    isolated(boardName(game.board.name)),
    t('league.picture.rounds', { count: n(state.round) }, state.round),
  ].join('  ·  ')
  const standings = standingsOf({ board: game.board, state }, exits).map(({ seat, place, worth }) => {
    const exit = exits[seat]
    const result = exit ? t('finale.outInRound', { round: n(exit.round) }) : popsText(worth)
    return { place, name: at(seat).name, token: at(seat).token, result }
  })
  const awards = wordedAwards(game).map(({ icon, name, detail, winners }) => {
    return { icon, name, detail, who: namesOf(winners), token: winners[0]?.token ?? 'lightstick' }
  })
  return { headline, occasion, standings, awards }
}
