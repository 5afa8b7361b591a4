import type { Wording } from '../../../engine/board/check/describe-problem'
import type { ProblemTexts } from '../../../engine/board/check/problem'
import english from '../../../engine/board/check/texts/en.json'
import { locale } from '../../kit/i18n/i18n'

const files = import.meta.glob<ProblemTexts>('../../../engine/board/check/texts/*.json', {
  eager: true,
  import: 'default',
})

/** The texts for problems lie beside the checker, since the command line words them too. */
export function problemWording(): Wording {
  return { texts: files[`../../../engine/board/check/texts/${locale.value}.json`] ?? english, locale: locale.value }
}

/** In the preview a doubt is settled on the spot, so nobody is sent back to the spreadsheet. */
export function previewWording(): Wording {
  const { texts, locale } = problemWording()
  return { texts: { ...texts, cause: { ...texts.cause, ...texts.causeInPreview } }, locale }
}
