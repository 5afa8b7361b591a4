import { MAX_LEVEL, type Pops, type Seat } from '../../../engine/state'
import type { GameInfo } from '../../../protocol/host-messages'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { n, t } from '../../kit/i18n/i18n'
import { isolated, levelName, popsText } from '../../kit/i18n/wording'
import { labelText } from '../../game/backstage/option-words'
import { playedText } from '../../game/backstage/played-words'
import { eventText, type Story } from '../../game/log/log-text'
import type { Moment } from '../../game/moments/moments'

/** What a moment is made of. */
export interface Staging {
  title: string
  caption: string
  /** What the label paid. */
  note?: string
  /** The groups whose photocards are shown. */
  tiles?: number[]
  amount?: Pops
  /** The one who gains by it, where that is another than its own player. */
  gainer?: Seat
  sad?: boolean
  colour: string
}

export function stagingOf(moment: Moment, game: GameInfo): Staging {
  const parts = partsOf(moment, game)
  const star = 'seat' in moment ? game.players[moment.also?.seat ?? parts.gainer ?? moment.seat] : undefined
  return { ...parts, colour: star ? TOKEN_COLOURS[star.token] : 'var(--gold)' }
}

function partsOf(moment: Moment, story: Story): Omit<Staging, 'colour'> {
  const name = 'seat' in moment ? isolated(story.players[moment.seat]?.name) : ''
  const say = (key: string, words: Record<string, string> = {}) => ({
    title: t(`moments.${key}.title`, words),
    caption: t(`moments.${key}.caption`, { name, ...words }),
  })

  switch (moment.type) {
    case 'rentPaid': {
      const key = moment.left === 0 ? 'cleanedOut' : moment.size === 'full' ? 'hardRent' : 'rent'
      const words = say(key, { left: popsText(moment.left) })
      const note = labelText(moment.label)
      return { ...words, note, tiles: [moment.tile], amount: moment.pops, gainer: moment.owner, sad: true }
    }
    case 'backstagePlayed': {
      const { card, tile = -1, pops: amount, label } = moment
      const words = { title: t(`backstage.cards.${card}.name`), caption: playedText(moment, story) }
      return {
        ...words,
        note: labelText(label),
        tiles: story.board.tiles[tile]?.kind === 'group' ? [tile] : [],
        amount,
      }
    }
    case 'wentBankrupt':
      return { ...say(moment.takenOut ? 'takenOut' : moment.reason, { place: n(moment.place) }), sad: true }
    case 'jailed':
      return { title: t('moments.jailed.title'), caption: eventText(moment, story), sad: true }
    case 'potTaken':
    case 'comebackPaid':
      return { ...say(moment.type), amount: moment.pops }
    case 'auctionWon':
      return { ...say(moment.type), tiles: [moment.tile], amount: moment.pops }
    case 'biasPicked':
      return { ...say(moment.type), tiles: [moment.tile] }
    case 'set':
      return { ...say(moment.type), tiles: moment.tiles }
    case 'topLevel':
      return { ...say(moment.type, { level: levelName(MAX_LEVEL), rent: popsText(moment.rent) }), tiles: [moment.tile] }
    case 'leader':
    case 'tradeAccepted':
      return say(moment.type)
    case 'finalRounds':
      return say(moment.left === 1 ? 'lastRound' : moment.type, { rounds: n(moment.left) })
  }
}
