<script setup lang="ts">
import IconCheck from '~icons/ph/check-bold'
import IconStar from '~icons/ph/star-fill'
import { type GoalProgress, isReached } from '../../../engine/career/goals'
import { n, t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'

defineProps<{ goals: GoalProgress[] }>()
</script>

<template>
  <ul class="bare stack gap-2xs" data-testid="goals">
    <li v-for="each in goals" :key="each.goal" class="inline gap-s" :data-reached="isReached(each)">
      <IconStar class="star text-xl" aria-hidden="true" />
      <span class="grow">{{
        t(`career.goals.${each.goal}`, { count: n(each.needs), pops: popsText(each.needs) })
      }}</span>
      <IconCheck v-if="isReached(each)" class="tick text-good" role="img" :aria-label="t('career.reached')" />
      <span v-else-if="each.has > 0" class="fine-print">{{ n(each.has) }}/{{ n(each.needs) }}</span>
    </li>
  </ul>
</template>

<style scoped>
.star {
  color: var(--gloss);
}

[data-reached='true'] .star {
  color: var(--gold);
  animation: pop-in 0.5s var(--spring);
}
</style>
