import type { Tile } from '../../../engine/board/board'
import type { Holder } from '../../../engine/record/takeover'
import { locale, n, t } from './i18n'

/** "1,500 pops" in the player's language. Like `t`, it follows a change of language. */
export function popsText(pops: number): string {
  return t('common.pops', { pops: n(pops) }, pops === 1 ? 1 : 2)
}

/** "Album". A bare group's level has no name. */
export function levelName(level: number): string {
  return level > 0 ? t(`common.levels.${level}`) : ''
}

/** "level 3 (Album)", for the middle of a sentence. */
export function levelText(level: number): string {
  return t(level > 0 ? 'common.namedLevel' : 'common.level', { level, name: levelName(level) })
}

export function tileName(tile: Tile): string {
  return tile.kind === 'group' ? tile.name : t(`common.tiles.${tile.kind}`)
}

/** "Freja, Oscar and Mormor" in the player's language. */
export function listText(items: readonly string[]): string {
  return new Intl.ListFormat(locale.value).format(items)
}

/** Does for a name inside a sentence what <bdi> does: its direction cannot turn the words around it. */
export function isolated(name = ''): string {
  return `\u2068${name}\u2069`
}

export function takeoverText({ name, tookOver }: Holder): string {
  return t('log.tookOver', { name: isolated(name), bot: isolated(tookOver?.name) })
}

/** Values to choose between, each with the text that has its name under `path`. */
export function optionsOf<const Value extends string>(values: readonly Value[], path: string) {
  return values.map((value) => ({ value, label: t(`${path}.${value}`) }))
}
