<script setup lang="ts">
import { computed } from 'vue'
import IconRetry from '~icons/ph/arrows-clockwise-bold'
import IconNext from '~icons/ph/play-fill'
import { isReached, judgeGoals, PERSON } from '../../../engine/career/goals'
import { type Stage, STAGES } from '../../../engine/career/stages'
import type { PlayedGame } from '../../../engine/record/played-game'
import type { ClientRequest } from '../../../protocol/client-messages'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { useMatch } from '../session/match-store'
import GoalList from './GoalList.vue'

const { stage, game } = defineProps<{ stage: Stage; game: PlayedGame }>()
const emit = defineEmits<{ ask: [ClientRequest] }>()

const match = useMatch()

const goals = computed(() => judgeGoals(stage.goals, game))
const isWon = computed(() => goals.value.some((each) => each.goal === 'win' && isReached(each)))
const next = computed(() => (isWon.value ? STAGES[STAGES.indexOf(stage) + 1] : undefined))
const verdict = computed(() => {
  if (isWon.value) return next.value ? 'won' : 'complete'
  return match.latest?.state.outcome?.reason === 'agreed' ? 'stopped' : 'lost'
})

function play({ id }: Stage): void {
  const person = match.info?.players[PERSON]
  if (person) emit('ask', { type: 'playStage', stage: id, name: person.name, token: person.token })
}
</script>

<template>
  <section class="stage-result panel stack" data-testid="stage-result">
    <h2>{{ t(`career.verdict.${verdict}`, { stage: t(`career.stages.${stage.id}`) }) }}</h2>
    <GoalList :goals />
    <div class="cluster filled">
      <AppButton v-if="next" variant="primary" data-testid="next-stage" @click="play(next)">
        <IconNext aria-hidden="true" />{{ t('career.next', { stage: t(`career.stages.${next.id}`) }) }}
      </AppButton>
      <AppButton
        :variant="next ? 'secondary' : 'primary'"
        data-testid="rematch"
        @click="emit('ask', { type: 'rematch' })"
      >
        <IconRetry aria-hidden="true" />{{ t('career.again') }}
      </AppButton>
    </div>
  </section>
</template>
