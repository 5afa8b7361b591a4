<script setup lang="ts">
import type { Stage } from '../../../engine/career/stages'
import { t, te } from '../../kit/i18n/i18n'

const { stage } = defineProps<{ stage: Stage }>()

/** Most rules are explained as in the lobby. */
function textOf(part: 'name' | 'explanation'): string {
  const own = `career.lessons.${stage.teaches}.${part}`
  return t(te(own) ? own : `rules.house.${stage.teaches}.${part}`)
}
</script>

<template>
  <p class="well paper text-s holo" data-testid="lesson">
    <b>{{ t('career.newRule', { rule: textOf('name') }) }}</b> {{ textOf('explanation') }}
  </p>
</template>
