<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '../../../engine/board/board'
import { classicRulesChangedBy, type HouseRules, ADDED_RULES } from '../../../engine/house-rules'
import { locale, t, te } from '../../kit/i18n/i18n'
import { houseRuleText, workingRules } from './house-rule-text'
import { ADDED_PICTURES, TWELVE_RULES } from './rule-entries'
import { ruleFacts } from './rule-facts'
import RuleEntry from './RuleEntry.vue'
import RulingNote from './RulingNote.vue'
import { startCardText } from './start-card'

/** What a player who knows Monopoly would look for. */
const FAMILIAR = ['auctions', 'sets', 'trading', 'debts'] as const

const { board, rules } = defineProps<{ board: Board; rules: HouseRules }>()

const intro = computed(() => {
  const absent = FAMILIAR.filter((rule) => !rules[rule]).map((rule) => t(`rules.absent.${rule}`))
  const things = new Intl.ListFormat(locale.value, { type: 'disjunction' }).format(absent)
  return [t('rules.intro'), ...(absent.length > 0 ? [t('rules.absent.all', { things })] : [])].join(' ')
})

const rulingAt = (path: string) => te(`${path}.ruling`) && t(`${path}.ruling`)

/** An added rule has an entry of its own, so its short line is enough here, unless that leaves out its number. */
function changeText(rule: keyof HouseRules): string {
  const { explanation, inForce } = houseRuleText(rule, rules[rule])
  return ADDED_RULES.includes(rule) && rules[rule] === true ? explanation : inForce
}

const added = computed(() =>
  ADDED_RULES.filter((rule) => rules[rule]).map((rule) => {
    const { name, inForce } = houseRuleText(rule, rules[rule])
    return {
      picture: ADDED_PICTURES[rule],
      title: name,
      text: inForce,
      ruling: rulingAt(`rules.house.${rule}`),
      changes: [],
      marked: true,
    }
  }),
)

const twelve = computed(() => {
  // Under debts, a rent that the pops do not cover is not yet the end, whatever knockout says.
  const changed = workingRules(rules).filter((rule) => !(rule === 'knockout' && rules.debts))
  return TWELVE_RULES.map(({ key, picture, deniedUnless }, index) => {
    const denial = deniedUnless?.every((rule) => !rules[rule]) ? [t(`rules.twelve.${key}.denial`)] : []
    const card = key === 'start' ? startCardText(board) : []
    const changes = changed.filter((rule) => classicRulesChangedBy(rule).includes(key)).map(changeText)
    return {
      picture,
      title: `${index + 1}. ${t(`rules.twelve.${key}.title`)}`,
      text: [t(`rules.twelve.${key}.text`, ruleFacts()), ...card, ...denial].join(' '),
      ruling: rulingAt(`rules.twelve.${key}`),
      changes,
      marked: changes.length > 0,
    }
  })
})
</script>

<template>
  <p>{{ intro }}</p>
  <ol class="bare auto-grid gap-l" :style="{ '--column': '20em' }">
    <RuleEntry
      v-for="{ title, picture, text, ruling, changes, marked } in [...added, ...twelve]"
      :key="title"
      :title
      :marked
    >
      <template #picture><component :is="picture" v-if="picture" /></template>
      <p>{{ text }}</p>
      <RulingNote v-if="ruling">{{ ruling }}</RulingNote>
      <div v-if="changes.length > 0" class="change lit stack gap-s rounded-s">
        <p v-for="(change, index) in changes" :key="change">
          <strong v-if="index === 0">{{ t('rules.inThisGame') }}</strong> {{ change }}
        </p>
      </div>
    </RuleEntry>
  </ol>
</template>

<style scoped>
.change {
  padding: var(--space-s) var(--space-l);
}
</style>
