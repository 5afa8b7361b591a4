import { editionNamed } from '../../../engine/board/shipped-names'
import { t } from '../../kit/i18n/i18n'

/** A shipped board's name in the player's language. Any other stays as it was written. */
export function boardName(name: string): string {
  const edition = editionNamed(name)
  return edition ? t(`board.shipped.${edition}`) : name
}
