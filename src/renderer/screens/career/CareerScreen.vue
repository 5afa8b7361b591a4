<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch, watchPostEffect } from 'vue'
import IconBack from '~icons/ph/arrow-left-bold'
import { nextStage } from '../../../engine/career/progress'
import { type Stage, STAGES } from '../../../engine/career/stages'
import type { HostMessageOf } from '../../../protocol/host-messages'
import type { Failure } from '../../game/session/host-connection'
import { useOwnHost } from '../../game/session/own-host'
import { quickStart } from '../../game/session/quick-start'
import { useRoom } from '../../game/session/room-store'
import { showFailure } from '../../game/session/show-failure'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import IconButton from '../../kit/ui/IconButton.vue'
import { useLayout } from '../../kit/ui/layout'
import OfflineNote from '../../kit/ui/OfflineNote.vue'
import StageCard from './StageCard.vue'
import StagePath from './StagePath.vue'
import WhoseCareer from './WhoseCareer.vue'

defineEmits<{ close: [] }>()

const ALL_STARS = STAGES.flatMap(({ goals }) => Object.keys(goals)).length

const { layout } = useLayout()
const [ownHost, room, settings] = [useOwnHost(), useRoom(), useSettings()]
/** That of whoever this screen remembers. Null until the host has answered. */
const career = shallowRef<HostMessageOf<'career'> | null>(null)
const heading = useTemplateRef('heading')
const picked = shallowRef<Stage>()
const asksWho = ref(false)

const stars = computed(() => career.value?.stars ?? {})
const stage = computed(() => picked.value ?? nextStage(stars.value))
const save = computed(() => career.value?.unfinished.find((each) => each.stage === stage.value.id))

async function ask(): Promise<void> {
  if (!ownHost.connected) return
  const answer = await ownHost.fetch({ type: 'showCareer', name: settings.chosen.name }, 'career')
  if (typeof answer === 'string') showFailure(answer)
  else career.value = answer[0] ?? null
}

async function begin(name: string): Promise<Failure | null> {
  const request = { type: 'playStage', stage: stage.value.id, name, token: settings.chosen.token } as const
  return (await room.open({ type: 'createRoom', access: 'solo' })) ?? room.request(request)
}

/** Continues the save, or without one begins the stage. */
async function play(file?: string): Promise<void> {
  const name = career.value?.name
  if (!name) return void (asksWho.value = true)
  const failure = await quickStart(() => (file ? room.open({ type: 'resumeGame', file }) : begin(name)))
  if (showFailure(failure)) await room.leave()
}

watch([() => ownHost.connected, () => settings.chosen.name], ask, { immediate: true })
watchPostEffect(() => heading.value?.focus())
</script>

<template>
  <main class="career stack" :class="layout" data-testid="career">
    <div class="stack gap-l">
      <header class="inline">
        <IconButton :icon="IconBack" :label="t('common.back')" data-testid="close-career" @press="$emit('close')" />
        <h1 ref="heading" class="marquee grow" tabindex="-1">{{ t('career.title') }}</h1>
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
    <StageCard v-if="career" :stage :stars :save @play="play" />
  </main>
</template>

<style scoped>
.career {
  width: min(34rem, 100%);
  margin-inline: auto;
  padding: var(--space-l);
}

h1 {
  font-size: clamp(1.75rem, min(8vw, 7vh), 4rem);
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
