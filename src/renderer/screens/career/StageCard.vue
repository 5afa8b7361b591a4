<script setup lang="ts">
import { computed } from 'vue'
import IconLock from '~icons/ph/lock-key-fill'
import IconPlay from '~icons/ph/play-fill'
import { type Goal, isReached } from '../../../engine/career/goals'
import { isOpen, type Stars } from '../../../engine/career/progress'
import { type Stage, STAGES } from '../../../engine/career/stages'
import type { SaveSummary } from '../../../protocol/host-messages'
import GoalList from '../../game/career/GoalList.vue'
import StageLesson from '../../game/career/StageLesson.vue'
import RivalPortrait from '../../kit/art/RivalPortrait.vue'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'

const { stage, stars } = defineProps<{ stage: Stage; stars: Stars; save?: SaveSummary }>()
defineEmits<{ play: [file?: string] }>()

const goals = computed(() =>
  Object.entries(stage.goals).map(([goal, needs]) => {
    return { goal: goal as Goal, needs, has: stars[stage.id]?.includes(goal) ? needs : 0 }
  }),
)
</script>

<template>
  <section class="panel stack" data-testid="stage-card">
    <h2 aria-live="polite">{{ STAGES.indexOf(stage) + 1 }}. {{ t(`career.stages.${stage.id}`) }}</h2>
    <StageLesson :stage />
    <GoalList :goals />
    <p v-if="!goals.every(isReached)" class="fine-print">{{ t('career.reward') }}</p>
    <p class="fine-print">{{ t('career.length', { rounds: stage.rules.roundLimit, minutes: stage.minutes }) }}</p>
    <ul class="rivals bare inline" :aria-label="t('career.rivals')">
      <li v-for="(level, name) in stage.rivals" :key="name" class="centred gap-2xs">
        <RivalPortrait :name />
        <span class="text-s">
          <b>{{ name }}</b> <span class="soft">{{ t(`league.person.levels.${level}`) }}</span>
        </span>
      </li>
    </ul>
    <div class="ways cluster filled">
      <AppButton v-if="save" variant="primary" data-testid="continue-stage" @click="$emit('play', save.file)">
        <IconPlay aria-hidden="true" />{{ t('career.continue', { round: save.round }) }}
      </AppButton>
      <AppButton
        v-if="isOpen(stage, stars)"
        :variant="save ? 'secondary' : 'primary'"
        data-testid="play-stage"
        @click="$emit('play')"
      >
        <IconPlay v-if="!save" aria-hidden="true" />{{ t(save ? 'career.anew' : 'common.play') }}
      </AppButton>
      <p v-else class="well soft inline"><IconLock aria-hidden="true" />{{ t('refusals.stageLocked') }}</p>
    </div>
  </section>
</template>

<style scoped>
.rivals {
  justify-content: space-evenly;
}

.rivals svg {
  font-size: clamp(3.25rem, 10vh, 6rem);
}

/* On a low screen the way on stays in sight. */
.ways {
  position: sticky;
  bottom: var(--space-m);
}
</style>
