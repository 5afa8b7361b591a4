import { tileAt } from '../../../engine/board/board'
import { t } from '../../kit/i18n/i18n'
import { isolated, tileName } from '../../kit/i18n/wording'
import type { Story } from '../log/log-text'
import type { MomentOf } from '../moments/moments'

/** Who does what to whom, in a line. */
export function playedText(played: MomentOf<'backstagePlayed'>, { board, players }: Story): string {
  const { card, seat, victim = seat, tile = 0 } = played
  const [name, rival] = [seat, victim].map((each) => isolated(players[each]?.name))
  return t(`backstage.played.${card}`, { name, rival, tile: tileName(tileAt(board, tile)) })
}
