import { stateAfter } from '../../../engine/apply-event'
import { groupAt, tileAt } from '../../../engine/board/board'
import type { GameEvent, LabelShare } from '../../../engine/events'
import { paymentOf } from '../../../engine/rules/advance'
import { concertFee, poachPrice } from '../../../engine/rules/backstage'
import { netWorth } from '../../../engine/rules/net-worth'
import { rentAt } from '../../../engine/rules/rent'
import { isDoubled } from '../../../engine/rules/sets'
import { STAKES } from '../../../engine/rules/shows'
import { playerAt, type PublicView, type Seat } from '../../../engine/state'
import { n, t, te } from '../../kit/i18n/i18n'
import { isolated, levelText, popsText, tileName } from '../../kit/i18n/wording'
import type { Story } from '../log/log-text'
import type { CardOption } from './card-options'

type Scene = PublicView & Story

const signed = (pops: number) => (pops < 0 ? `−${n(-pops)}` : `+${n(pops)}`)

/** "The label pays 100 pops, and the advance grows by 150." Nothing where it pays nothing. */
export function labelText(label: LabelShare | undefined): string {
  return label ? t('backstage.label', { paid: popsText(label.paid), owed: n(label.owed) }) : ''
}

/** The two short lines on a target's button. */
export function targetWords(scene: Scene, option: CardOption): { title: string; gist: string } {
  const { command, refusal, events, gain, tile = 0, rival = 0 } = option
  const [place, name] = [tileName(tileAt(scene.board, tile)), isolated(scene.players[rival]?.name)]
  const title = command.steps ? `${command.steps} · ${place}` : command.to === undefined ? place : name
  const gistOf = {
    choreo: () => landingGist(scene, events.at(-1), gain),
    viral: () => t('backstage.gist.rent', { rent: n(rentAt(scene, tile, (scene.state.groups[tile]?.level ?? 0) + 1)) }),
    concert: () => `${signed(paymentOf(scene, rival, concertFee(scene, tile)).pops)} · ${place}`,
    poach: () => `${signed(-poachPrice(scene, tile))} · ${name}`,
    fanWar: () => `${t('table.worth')} ${n(netWorth(scene, rival))}`,
    bodyguard: () => '',
  }
  const hasFigures = refusal === null || refusal === 'tooFewPops'
  return { title, gist: hasFigures ? gistOf[command.card]() : t(`backstage.barred.${refusal}`) }
}

function landingGist({ board }: Scene, last: GameEvent | undefined, gain: number): string {
  if (last?.type === 'offerOpened') return t('table.do.buy', { price: n(groupAt(board, last.tile).price) })
  if (last?.type === 'debtOpened') return signed(-last.due)
  const isNamed = last && ['cardDrawn', 'jailed', 'auctionOpened', 'wentBankrupt'].includes(last.type)
  if (isNamed) return t(`backstage.gist.${last.type}`)
  return gain === 0 ? t('backstage.gist.nothing') : signed(gain)
}

/** All that will happen, or why it cannot. */
export function resultText(scene: Scene, seat: Seat, option: CardOption): string {
  const { command, refusal, events, rival = seat } = option
  if (refusal) return t(`refusals.${refusal}`)
  if (command.card === 'bodyguard') return t('backstage.will.guard')
  if (command.card !== 'fanWar') return events.map((event) => foretold(scene, event)).join(' ')
  const [won, lost] = [paymentOf(scene, rival, STAKES.fanWar), paymentOf(scene, seat, STAKES.fanWar)]
  const words = { name: isolated(scene.players[rival]?.name), won: popsText(won.pops), lost: popsText(lost.pops) }
  return `${t('backstage.will.fanWar', words)} ${labelText(lost.label)}`
}

function foretold(scene: Scene, event: GameEvent): string {
  const after = { ...scene, state: stateAfter(scene.state, [event]) }
  const nameOf = (seat: Seat) => isolated(scene.players[seat]?.name)
  const placeOf = (tile: number) => tileName(tileAt(scene.board, tile))
  const say = (key: string, more: Record<string, string> = {}) =>
    t(`backstage.will.${key}`, {
      tile: 'tile' in event && event.tile !== undefined ? placeOf(event.tile) : '',
      pops: 'pops' in event ? popsText(event.pops) : '',
      ...more,
    })

  if (event.type === 'moved') {
    return say(tileAt(scene.board, event.to).kind === 'jail' ? 'visited' : 'moved', { tile: placeOf(event.to) })
  }
  if (event.type === 'offerOpened') return say(event.type, { pops: popsText(groupAt(scene.board, event.tile).price) })
  if (event.type === 'offerWithheld') return say(event.reason)
  if (event.type === 'debtOpened') return say(event.type, { name: nameOf(event.owner), pops: popsText(event.due) })
  if (event.type === 'rentPaid' || event.type === 'concertPaid') {
    const name = nameOf(event.type === 'rentPaid' ? event.owner : event.seat)
    return `${say(event.type, { name })} ${labelText(event.label)}`
  }
  if (event.type === 'levelGiven') {
    const [rent, newRent] = [n(rentAt(scene, event.tile)), n(rentAt(after, event.tile))]
    return say(event.type, { level: levelText(event.level), rent, newRent })
  }
  if (event.type === 'groupPoached') {
    const [left, rent] = [n(playerAt(after.state, event.seat).pops), n(rentAt(after, event.tile))]
    const set = isDoubled(after, event.tile) ? t('deals.tile.completesMine') : ''
    return `${say(event.type, { name: nameOf(event.from), left, rent })} ${set}`
  }
  return te(`backstage.will.${event.type}`) ? say(event.type) : ''
}
