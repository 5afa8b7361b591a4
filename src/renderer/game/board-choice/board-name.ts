import { editionNamed } from '../../../engine/board/shipped-names'
import { i18n } from '../../kit/i18n/i18n'

/** A shipped board's name in the player's language. Any other stays as it was written. */
export function boardName(name: string): string {
  const edition = editionNamed(name)
  return edition ? i18n.global.t(`board.shipped.${edition}`) : name
}
