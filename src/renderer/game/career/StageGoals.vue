<script setup lang="ts">
import { computed } from 'vue'
import { judgeGoals } from '../../../engine/career/goals'
import { stageCalled } from '../../../engine/career/stages'
import { t } from '../../kit/i18n/i18n'
import { useTable } from '../shown/table'
import GoalList from './GoalList.vue'
import StageLesson from './StageLesson.vue'

const LESSON_ROUNDS = 3

/** `brief` leaves out the win, so that a phone's dock need not cover the players. The lesson gives way to a hint. */
const { brief } = defineProps<{ brief?: boolean; hinted?: boolean }>()

const { info, state, shownMoves } = useTable()
const stage = stageCalled(info.stage)
/** By the moves that have been shown, so that no star is ahead of the animation. */
const goals = computed(() => (stage ? judgeGoals(stage.goals, { ...info, moves: shownMoves(0) }) : []))
const listed = computed(() => goals.value.filter(({ goal }) => !brief || goal !== 'win'))
</script>

<template>
  <section v-if="stage" class="stack gap-xs" :aria-label="t(`career.stages.${stage.id}`)">
    <div class="well text-s"><GoalList :goals="listed" /></div>
    <StageLesson v-if="state.round <= LESSON_ROUNDS && !hinted" :stage />
  </section>
</template>
