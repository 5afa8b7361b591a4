<script setup lang="ts">
import { computed } from 'vue'
import type { Stage } from '../../../engine/career/stages'
import { t, te } from '../../kit/i18n/i18n'

const { stage } = defineProps<{ stage: Stage }>()

/** Most rules are explained as in the lobby. */
const topic = computed(
  () => `${te(`career.lessons.${stage.teaches}.name`) ? 'career.lessons' : 'rules.house'}.${stage.teaches}`,
)
</script>

<template>
  <p class="paper text-s" data-testid="lesson">
    <b>{{ t('career.newRule', { rule: t(topic + '.name') }) }}</b> {{ t(topic + '.explanation') }}
  </p>
</template>

<style scoped>
p {
  padding: var(--space-s) var(--space-l);
  background: var(--holo);
}
</style>
