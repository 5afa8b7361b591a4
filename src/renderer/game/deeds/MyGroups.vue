<script setup lang="ts">
import { computed } from 'vue'
import { refusalFor } from '../../../engine/actions'
import { holdingsOf, playerAt, type Seat } from '../../../engine/state'
import { t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import { levelsLeftText } from '../board/build-option'
import { useControls } from '../controls/controls'
import GroupList from './GroupList.vue'
import { useTable } from '../shown/table'
import DeedChoice from './DeedChoice.vue'

const { seat } = defineProps<{ seat: Seat }>()
const { view, state, question, info, total } = useTable()
const { raising, builds } = useControls()

const hasChoice = computed(() => info.rules.debts && holdingsOf(state.value, seat).length > 0)
const anyRisky = computed(() => Object.values(builds.value).some(({ danger }) => danger))
const inDebt = computed(() => question.value?.kind === 'debt' && question.value.seat === seat)

/** Why nothing can be built now, or how to. */
const note = computed(() => {
  const refusals = holdingsOf(state.value, seat).map(({ tile }) =>
    refusalFor(view.value, seat, { type: 'build', tile }),
  )
  if (refusals.length === 0) return info.rules.firstLap && !playerAt(state.value, seat).lapped ? 'firstLap' : 'none'
  if (refusals.includes(null)) return anyRisky.value ? 'risky' : 'canBuild'
  return (
    (['auctionOpen', 'rollFirst', 'buildLimit', 'tooFewPops', 'mortgaged', 'fullyBuilt'] as const).find((why) =>
      refusals.includes(why),
    ) ?? 'notYourTurn'
  )
})

const noteText = computed(() => {
  if (raising.value) return t('deals.mode.note')
  if (note.value === 'buildLimit') return t('refusals.buildLimit')
  const left = note.value === 'canBuild' || note.value === 'risky' ? levelsLeftText(view.value) : ''
  return `${t(`table.groups.${note.value}`)} ${left && `${left}.`}`.trim()
})
</script>

<template>
  <div data-anchor="groups" tabindex="-1" class="mine stack gap-xs">
    <template v-if="!inDebt">
      <DeedChoice v-if="hasChoice" />
      <p class="inline spread fine-print">
        <span data-testid="build-note">{{ noteText }}</span>
        <b class="text-gold nowrap" data-testid="my-pops">{{ total(popsText(playerAt(state, seat).pops)) }}</b>
      </p>
    </template>
    <GroupList :seat building />
  </div>
</template>

<style scoped>
.mine {
  outline: none;
}
</style>
