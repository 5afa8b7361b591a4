import { locale, n, t } from '../../kit/i18n/i18n'
import { isolated, listText } from '../../kit/i18n/wording'
import { boardName } from '../board-choice/board-name'
import { wordedAwards } from '../results/award-words'
import { useFinishedGame } from '../results/finished-game'
import { headlineFor } from '../results/podium'
import type { ShownGame } from '../results/shown-game'

export type Poster = ReturnType<typeof posterOf>
export type Awarded = Poster['awards'][number]

const namesOf = (people: readonly { name: string }[]): string => listText(people.map(({ name }) => isolated(name)))

/** All that the picture says, in the player's language. */
export function posterOf(game: ShownGame, when: Date) {
  const { standings, winners, rounds } = useFinishedGame()
  const headline = t(headlineFor(winners.length), { count: winners.length, names: namesOf(winners) })
  const occasion = [
    when.toLocaleDateString(locale.value, { dateStyle: 'long' }),
    isolated(boardName(game.board.name)),
    t('league.picture.rounds', { count: n(rounds) }, rounds),
  ].join('  ·  ')
  const awards = wordedAwards(game).map(({ icon, name, detail, winners }) => {
    return { icon, name, detail, who: namesOf(winners), token: winners[0]?.token ?? 'lightstick' }
  })
  return { headline, occasion, standings, awards }
}
