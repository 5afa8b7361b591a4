<script setup lang="ts">
import { computed, onWatcherCleanup, shallowRef, watch } from 'vue'
import IconLuggage from '~icons/fluent-emoji-flat/luggage'
import IconWarning from '~icons/ph/warning-fill'
import { LIMITS } from '../../../../protocol/limits'
import { n, t } from '../../../kit/i18n/i18n'
import AppButton from '../../../kit/ui/AppButton.vue'
import AppDialog from '../../../kit/ui/AppDialog.vue'
import { importGame, type ImportResult } from './import-game'

const { file } = defineProps<{ file: File }>()
const emit = defineEmits<{ imported: []; resume: [file: string]; close: [] }>()

const OWN_WORDS = ['unreadable', 'saveDamaged', 'saveTooLarge']

/** Null while the file is on its way. */
const result = shallowRef<ImportResult | null>(null)
const arrived = computed(() => (typeof result.value === 'string' ? null : result.value))

const problem = computed(() => {
  const failure = result.value
  if (typeof failure !== 'string') return null
  const megabytes = LIMITS.importBytes / 1024 / 1024
  return OWN_WORDS.includes(failure) ? t(`travel.problems.${failure}`, { megabytes }) : t(`refusals.${failure}`)
})

const title = computed(() => t(`travel.title.${arrived.value?.outcome ?? (problem.value ? 'refused' : 'reading')}`))

watch(
  () => file,
  async () => {
    const sending = new AbortController()
    onWatcherCleanup(() => sending.abort())
    result.value = null
    const answer = await importGame(file, sending.signal)
    if (sending.signal.aborted) return
    result.value = answer
    if (arrived.value) emit('imported')
  },
  { immediate: true },
)

function resume(saved: string): void {
  emit('resume', saved)
  emit('close')
}
</script>

<template>
  <AppDialog open :title data-testid="import-dialog" @update:open="emit('close')">
    <div class="inline gap-xl wraps">
      <IconWarning v-if="problem" class="text-gold text-4xl" aria-hidden="true" />
      <IconLuggage v-else class="text-gold text-4xl" aria-hidden="true" />
      <div role="status">
        <bdi class="fine-print">{{ file.name }}</bdi>
        <p v-if="problem" data-testid="import-problem">{{ problem }} {{ t('travel.unchanged') }}</p>
        <template v-else-if="arrived">
          <p v-if="arrived.outcome !== 'added'">{{ t(`travel.outcome.${arrived.outcome}`) }}</p>
          <p v-else>{{ t(arrived.finished ? 'travel.finished' : 'travel.seats') }}</p>
          <p v-if="arrived.missingMoves">
            <b>{{ t('start.saves.cutOff', { count: n(arrived.missingMoves) }, arrived.missingMoves) }}</b>
          </p>
        </template>
      </div>
    </div>
    <template #actions>
      <AppButton variant="ghost" data-testid="import-close" @click="emit('close')">
        {{ t(result ? 'common.close' : 'common.cancel') }}
      </AppButton>
      <AppButton v-if="arrived" variant="primary" data-testid="import-continue" @click="resume(arrived.file)">
        {{ t(arrived.finished ? 'start.saves.replay' : 'common.continue') }}
      </AppButton>
    </template>
  </AppDialog>
</template>
