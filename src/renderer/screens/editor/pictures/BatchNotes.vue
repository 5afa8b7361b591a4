<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { t } from '../../../kit/i18n/i18n'
import '../editor.css'
import { useBatch } from './batch'
import { FILE_LIMITS } from './encode'

defineProps<{ previewing: boolean }>()

const batch = useBatch()
const refusals = useTemplateRef('refusals')

// The group that was pressed can be far down the list.
watch(refusals, (list) => list?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })
</script>

<template>
  <ul v-if="batch.refused.length" ref="refusals" class="editor-note refuses bare text-s">
    <li v-for="({ name, problem }, at) in batch.refused" :key="at">
      <p role="alert">
        <b
          ><bdi>{{ name }}</bdi
          >:</b
        >
        {{ t(`pictures.problem.${problem}`, FILE_LIMITS) }}
      </p>
    </li>
  </ul>
  <p v-if="!previewing" class="soft">
    {{ t('pictures.lead') }} <small>{{ t('pictures.formats', FILE_LIMITS) }}</small>
  </p>
  <div v-else class="tray well stack">
    <p role="status">
      <template v-if="batch.unread.size">{{ t('pictures.reading', batch.unread.size) }}</template>
      <template v-else>{{ t('pictures.rest', batch.unplaced.length) }}</template>
    </p>
    <div v-if="batch.unplaced.length" class="rest inline">
      <button
        v-for="(candidate, at) in batch.unplaced"
        :key="candidate.url"
        type="button"
        class="bare"
        :aria-pressed="at === 0"
        @click="batch.pick(candidate)"
      >
        <img :src="candidate.url" :alt="candidate.name" :title="candidate.name" loading="lazy" draggable="false" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.tray {
  position: sticky;
  z-index: 1;
  top: calc(-1 * var(--space-m));
}

.rest {
  padding: var(--space-xs);
  overflow-x: auto;
}

img {
  display: block;
  width: clamp(var(--target), 11vh, 6em);
  max-width: none;
  aspect-ratio: 1;
  border-radius: var(--radius-small);
}

[aria-pressed='true'] img {
  box-shadow: 0 0 0 4px var(--gold);
}
</style>
