<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { ref, useTemplateRef, watch } from 'vue'
import IconDown from '~icons/ph/caret-down-bold'
import IconExport from '~icons/ph/export-bold'
import IconTrash from '~icons/ph/trash-bold'
import IconWarning from '~icons/ph/warning-fill'
import type { HostMessageOf, SaveSummary } from '../../../protocol/host-messages'
import { n, t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import IconButton from '../../kit/ui/IconButton.vue'
import SavedGame from './SavedGame.vue'

const { found } = defineProps<{ found: HostMessageOf<'foundSaves'> }>()
const emit = defineEmits<{ resume: [file: string]; export: [save: SaveSummary]; delete: [file: string]; more: [] }>()

/** More are fetched while this many rows are still out of sight. */
const ROWS_AHEAD = 8

const list = useTemplateRef('list')
/** How many rows come after the last that is wholly in sight, fetched or not. */
const below = ref(0)

const namesIn = ({ players }: SaveSummary) => players.map(({ name }) => name).join(', ')
const deleting = (what: string) => ({ icon: IconTrash, label: t('start.saves.deleteNamed', { what }) })

function rowsOutOfSight(): Element[] {
  const bottom = list.value?.getBoundingClientRect().bottom ?? 0
  return [...(list.value?.children ?? [])].filter((row) => row.getBoundingClientRect().bottom > bottom + 1)
}

function measure(): void {
  const hidden = rowsOutOfSight().length
  const unfetched = found.matches - found.saves.length - found.unreadable.length
  below.value = hidden + unfetched
  if (unfetched > 0 && hidden < ROWS_AHEAD) emit('more')
}

function scrollOn(): void {
  const [next] = rowsOutOfSight()
  if (next && list.value)
    list.value.scrollTop += next.getBoundingClientRect().top - list.value.getBoundingClientRect().top - 6
}

watch(() => found, measure, { flush: 'post' })
useResizeObserver(list, measure)
</script>

<template>
  <ul ref="list" class="bare stack scrolls" @scroll.passive="measure">
    <li v-for="save in found.saves" :key="save.file" class="inline gap-xs">
      <SavedGame :save @click="emit('resume', save.file)" />
      <div class="tools inline gap-xs">
        <IconButton
          size="small"
          :icon="IconExport"
          :label="`${t('start.saves.export')}: ${namesIn(save)}`"
          data-testid="export-save"
          @press="emit('export', save)"
        />
        <IconButton
          v-bind="deleting(namesIn(save))"
          size="small"
          data-testid="delete-save"
          @press="emit('delete', save.file)"
        />
      </div>
    </li>
    <li v-for="{ file, problem } in found.unreadable" :key="file" class="inline gap-xs" data-testid="unreadable-save">
      <div class="vacant well inline grow wraps">
        <IconWarning class="text-gold" aria-hidden="true" />
        <div>
          <bdi>{{ file }}</bdi>
          <p class="fine-print">{{ t(`start.saves.${problem}`) }}</p>
        </div>
      </div>
      <IconButton v-bind="deleting(file)" size="small" data-testid="delete-save" @press="emit('delete', file)" />
    </li>
  </ul>
  <AppButton
    v-if="below > 0 || (list && list.scrollTop > 0)"
    variant="plain"
    size="small"
    class="more"
    data-testid="more-saves"
    :aria-disabled="below === 0"
    @click="scrollOn"
  >
    <template v-if="below > 0"
      ><IconDown aria-hidden="true" />{{ t('start.saves.more', { count: n(below) }) }}</template
    >
    <template v-else>{{ t('start.saves.noMore') }}</template>
  </AppButton>
</template>

<style scoped>
ul {
  max-height: max(10rem, 24vh);
  margin: -6px;
  padding: 6px;
}

.tools {
  flex-direction: var(--row-tools, row);
}

.more {
  margin-block: -0.25em -0.5em;
  color: var(--gold);
}

.more[aria-disabled='true'] {
  color: var(--text-soft);
  opacity: 1;
}
</style>
