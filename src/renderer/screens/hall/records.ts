import type { Component } from 'vue'
import IconLevels from '~icons/fluent-emoji-flat/building-construction'
import IconStreak from '~icons/fluent-emoji-flat/fire'
import IconRent from '~icons/fluent-emoji-flat/gem-stone'
import IconWorth from '~icons/fluent-emoji-flat/money-bag'
import type { Famed } from '../../../protocol/league-view'
import { n, t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'

interface RecordKind {
  kind: string
  icon: Component
  of(person: Famed): number
  text(amount: number): string
}

export const RECORDS: readonly RecordKind[] = [
  {
    kind: 'streak',
    icon: IconStreak,
    of: ({ bestStreak }) => bestStreak,
    text: (count) => t('league.inARow', { count: n(count) }, count),
  },
  { kind: 'worth', icon: IconWorth, of: ({ records }) => records.worth, text: popsText },
  { kind: 'rent', icon: IconRent, of: ({ records }) => records.biggestRent, text: popsText },
  {
    kind: 'levels',
    icon: IconLevels,
    of: ({ records }) => records.levels,
    text: (count) => t('league.levels', { count: n(count) }, count),
  },
]
