import postcss from 'postcss'

const DEFINES_THE_LAYOUTS = ['kit/ui/layout.ts', 'game/session/tv-choice.ts']
/** A drawing has its own colours and proportions. */
const DRAWINGS = /^kit\/(art|theme)\/|^too-old\.css$|^shows\/.*(Art|Picture)\.vue$/
/** The board is drawn at any size, so a tile asks for its own. */
const MEASURES_ITSELF = /^game\/board\//

const SIZE_CONDITION = /\((min-|max-)?(width|height|aspect-ratio|orientation)\b/
const RAW_LENGTH = /\d(px|r?em)\b/
const RAW_COLOUR = /#[0-9a-f]{3,8}\b|\b(rgb|hsl)a?\(/i
/** What follows the room that it has is no fixed size. */
const FLUID = /\d(d?v[wh]|vmin|cq\w+)\b/

function stylesIn(file, source) {
  if (file.endsWith('.css')) return source
  return [...source.matchAll(/<style[^>]*>([^]*?)<\/style>/g)].map(([, css]) => css).join('\n')
}

/** The sizes, gaps, colours and size conditions in a file of the renderer that do not come from the theme. */
export function wordsOutsideVocabulary(file, source) {
  const found = []
  if (!DEFINES_THE_LAYOUTS.includes(file)) {
    found.push(...(source.match(/'\((min|max)-(width|height|aspect-ratio):[^']*'/g) ?? []))
  }
  const styles = postcss.parse(stylesIn(file, source))
  styles.walkAtRules(/^(media|container)$/, ({ name, params }) => {
    if (SIZE_CONDITION.test(params) && !MEASURES_ITSELF.test(file)) found.push(`@${name} ${params}`)
  })
  if (DRAWINGS.test(file)) return found
  styles.walkDecls(({ prop, value }) => {
    const isFixedSize =
      /^(font|font-size|(row-|column-)?gap)$/.test(prop) && RAW_LENGTH.test(value) && !FLUID.test(value)
    if (isFixedSize || RAW_COLOUR.test(value)) found.push(`${prop}: ${value}`)
  })
  return found
}
