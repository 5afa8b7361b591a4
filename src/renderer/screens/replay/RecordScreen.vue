<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import IconTape from '~icons/fluent-emoji-flat/videocassette'
import IconBack from '~icons/ph/arrow-left-bold'
import IconOpen from '~icons/ph/folder-open-bold'
import { MAX_RECORD_MEGABYTES } from '../../../engine/record/read-record'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import DiceVerdict from '../../game/fairness/DiceVerdict.vue'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { takePicked, useFileDrop } from '../../kit/ui/chosen-file'
import IconButton from '../../kit/ui/IconButton.vue'
import { type OpenedRecord, openRecord } from './open-record'
import ReplayView from './ReplayView.vue'

defineEmits<{ close: [] }>()

const picker = useTemplateRef('picker')
const heading = useTemplateRef('heading')
const opened = shallowRef<(OpenedRecord & { name: string; attempt: number }) | null>(null)
let attempts = 0

const problem = computed(() => {
  if (!opened.value || opened.value.ok) return null
  const { problem } = opened.value
  return t(`replay.problems.${problem.cause}`, { ...problem, megabytes: MAX_RECORD_MEGABYTES })
})

async function open(file: File): Promise<void> {
  const attempt = ++attempts
  const result = await openRecord(file)
  if (attempt === attempts) opened.value = { ...result, name: file.name, attempt }
}

const { hovering } = useFileDrop(open)

watchPostEffect(() => heading.value?.focus())
</script>

<template>
  <ReplayView v-if="opened?.ok" :key="opened.attempt" :game="opened.game" @close="opened = null">
    <DiceVerdict :verdict="opened.verdict" />
  </ReplayView>
  <main v-else class="record relative" data-testid="record-screen">
    <StageBackdrop />
    <IconButton
      class="back"
      :icon="IconBack"
      :label="t('common.back')"
      data-testid="record-close"
      @press="$emit('close')"
    />
    <div class="panel target centred gap-l" :class="{ hovering }">
      <IconTape class="tape" aria-hidden="true" />
      <h1 ref="heading" tabindex="-1">{{ t('replay.open.title') }}</h1>
      <p class="soft">{{ t('replay.open.explanation') }}</p>
      <p v-if="problem" :key="opened?.attempt" class="problem well wraps" role="alert" data-testid="record-problem">
        <bdi class="block text-danger">{{ opened?.name }}</bdi>
        {{ problem }}
      </p>
      <AppButton variant="primary" size="large" data-testid="record-pick" @click="picker?.click()">
        <IconOpen aria-hidden="true" />{{ t('common.chooseFile') }}
      </AppButton>
      <p class="drop soft">{{ t('replay.open.drop') }}</p>
      <input ref="picker" type="file" hidden data-testid="record-file" @change="takePicked($event, open)" />
    </div>
  </main>
</template>

<style scoped>
.record {
  display: grid;
  grid-template-columns: minmax(0, 30rem);
  place-content: center;
  min-height: 100dvh;
  padding: min(4.25rem, 11vw, 11vh) var(--space-l);
  isolation: isolate;
}

.back {
  position: absolute;
  top: var(--space-l);
  left: max(var(--space-l), env(safe-area-inset-left));
}

.target {
  padding: var(--space-2xl);
  outline: 2px dashed var(--line-strong);
  outline-offset: -10px;
  transition: transform 0.15s;
}

.hovering {
  outline-color: var(--gold);
  transform: scale(1.03);
}

.tape {
  font-size: min(4rem, 9vh);
}

.problem {
  border: 2px solid var(--danger);
  background: var(--well-danger);
}

@media (hover: none) {
  .drop {
    display: none;
  }
}
</style>
