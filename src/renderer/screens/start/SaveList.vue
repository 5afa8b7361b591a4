<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDown from '~icons/ph/caret-down-bold'
import IconExport from '~icons/ph/export-bold'
import IconWarning from '~icons/ph/warning-fill'
import type { HostMessageOf, SaveSummary } from '../../../protocol/host-messages'
import { n } from '../../kit/i18n/numbers'
import AppButton from '../../kit/ui/AppButton.vue'
import DeleteButton from './DeleteButton.vue'
import SavedGame from './SavedGame.vue'

const { found } = defineProps<{ found: HostMessageOf<'foundSaves'> }>()
const emit = defineEmits<{ resume: [file: string]; export: [save: SaveSummary]; delete: [file: string]; more: [] }>()

/** More are fetched while this many rows are still out of sight. */
const ROWS_AHEAD = 8

const { t } = useI18n()
const list = useTemplateRef('list')
/** How many rows come after the last that is wholly in sight, fetched or not. */
const below = ref(0)

const namesIn = ({ players }: SaveSummary) => players.map(({ name }) => name).join(', ')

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
  <ul ref="list" @scroll.passive="measure">
    <li v-for="save in found.saves" :key="save.file">
      <SavedGame :save @click="emit('resume', save.file)" />
      <div class="tools">
        <AppButton
          variant="ghost"
          size="small"
          icon
          data-testid="export-save"
          :title="t('start.saves.export')"
          :aria-label="`${t('start.saves.export')}: ${namesIn(save)}`"
          @click="emit('export', save)"
        >
          <IconExport aria-hidden="true" />
        </AppButton>
        <DeleteButton :what="namesIn(save)" @click="emit('delete', save.file)" />
      </div>
    </li>
    <li v-for="{ file, problem } in found.unreadable" :key="file" data-testid="unreadable-save">
      <div class="unreadable">
        <IconWarning aria-hidden="true" />
        <p>
          <bdi>{{ file }}</bdi>
          <small>{{ t(`start.saves.${problem}`) }}</small>
        </p>
      </div>
      <DeleteButton :what="file" @click="emit('delete', file)" />
    </li>
  </ul>
  <button
    v-if="below > 0 || (list && list.scrollTop > 0)"
    type="button"
    class="more"
    data-testid="more-saves"
    :aria-disabled="below === 0"
    @click="scrollOn"
  >
    <template v-if="below > 0"
      ><IconDown aria-hidden="true" />{{ t('start.saves.more', { count: n(below) }) }}</template
    >
    <template v-else>{{ t('start.saves.noMore') }}</template>
  </button>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.625rem;
  max-height: max(10rem, 24vh);
  margin: -6px;
  padding: 6px;
  overflow-y: auto;
  list-style: none;
}

li {
  display: flex;
  align-items: center;
  gap: 0.25rem;
}

.tools {
  display: flex;
  gap: 0.25rem;
}

/* Where the list is narrow, the names need the width. */
@media (max-width: 479px), (min-width: 820px) and (max-width: 1299px) {
  .tools {
    flex-direction: column;
  }
}

.more {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  min-height: 36px;
  margin-block: -0.125rem -0.5rem;
  border: 0;
  background: none;
  color: var(--gold);
  font: 600 0.9375rem var(--font-display);
}

.more[aria-disabled='true'] {
  color: var(--text-soft);
  cursor: default;
}

.unreadable {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.625rem;
  min-width: 0;
  padding: 0.5rem 0.75rem;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
  font-size: 0.9375rem;
  overflow-wrap: anywhere;
}

.unreadable svg {
  color: var(--gold);
}

small {
  display: block;
  color: var(--text-soft);
}
</style>
