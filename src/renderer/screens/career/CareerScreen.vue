<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import IconBack from '~icons/ph/arrow-left-bold'
import { nextStage } from '../../../engine/career/progress'
import { type Stage, STAGES } from '../../../engine/career/stages'
import { useOwnHost } from '../../game/session/own-host'
import { t } from '../../kit/i18n/i18n'
import IconButton from '../../kit/ui/IconButton.vue'
import { useLayout } from '../../kit/ui/layout'
import OfflineNote from '../../kit/ui/OfflineNote.vue'
import { useCareer } from './career'
import StageCard from './StageCard.vue'
import StagePath from './StagePath.vue'
import WhoseCareer from './WhoseCareer.vue'

defineEmits<{ close: [] }>()

const ALL_STARS = STAGES.flatMap(({ goals }) => Object.keys(goals)).length

const { layout } = useLayout()
const ownHost = useOwnHost()
const { career, play } = useCareer()
const heading = useTemplateRef('heading')
const picked = shallowRef<Stage>()
const asksWho = ref(false)

const stars = computed(() => career.value?.stars ?? {})
const stage = computed(() => picked.value ?? nextStage(stars.value))
const save = computed(() => career.value?.unfinished.find((each) => each.stage === stage.value.id))

function playChosen(file?: string): void {
  if (career.value?.name) void play(stage.value, career.value.name, file)
  else asksWho.value = true
}

watchPostEffect(() => heading.value?.focus())
</script>

<template>
  <main class="career stack" :class="layout" data-testid="career">
    <div class="stack gap-l">
      <header class="inline">
        <IconButton :icon="IconBack" :label="t('common.back')" data-testid="close-career" @press="$emit('close')" />
        <h1 ref="heading" class="grow" tabindex="-1">{{ t('career.title') }}</h1>
        <p class="pill lit display">
          {{ t('career.total', { count: Object.values(stars).flat().length, all: ALL_STARS }) }}
        </p>
      </header>
      <OfflineNote :offline="!ownHost.connected" />
      <template v-if="career">
        <WhoseCareer v-model:open="asksWho" :name="career.name" :people="career.people" />
        <StagePath :stars :chosen="stage" @choose="picked = $event" />
      </template>
    </div>
    <StageCard v-if="career" :stage :stars :save @play="playChosen" />
  </main>
</template>

<style scoped>
.career {
  width: min(34rem, 100%);
  margin-inline: auto;
  padding: var(--space-l);
}

h1 {
  color: var(--gold);
  font-size: clamp(1.75rem, min(8vw, 7vh), 4rem);
  text-shadow: 0 0.06em 0 var(--edge-primary);
}

.career.laptop,
.career.sideways {
  grid-template-columns: minmax(0, 1fr) min(26rem, 48%);
  align-items: start;
  column-gap: 3vw;
  width: min(72rem, 100%);
}

.career.laptop {
  align-content: center;
  align-items: center;
}
</style>
