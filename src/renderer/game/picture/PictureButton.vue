<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconCamera from '~icons/ph/camera-fill'
import IconSave from '~icons/ph/download-simple-bold'
import type { Timeline } from '../../../engine/record/timeline'
import type { State } from '../../../engine/state'
import { recordFileName } from '../results/record-file-name'
import type { ShownGame } from '../results/shown-game'
import { useRoomLeague } from '../league/room-league'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import { useNotices } from '../../kit/ui/notices'
import { saveFile } from '../../kit/ui/save-file'
import { paintPoster } from './paint-poster'
import { posterOf } from './poster'

const { game, state, exits } = defineProps<{ game: ShownGame | null; state: State; exits?: Timeline['exits'] }>()

const { t } = useI18n()
const league = useRoomLeague()
const open = ref(false)
const painting = ref(false)
const picture = shallowRef<{ address: string; headline: string; file: string } | null>(null)

/** It is also shown, since an iPhone puts a download among the files, and only a long press reaches the photos. */
async function takePicture(): Promise<void> {
  if (!game || !exits || painting.value) return
  painting.value = true
  try {
    const when = new Date(league.told?.endedAt ?? Date.now())
    const poster = posterOf(game, state, exits, when)
    const winners = poster.standings.filter(({ place }) => place === 1).map(({ name }) => name)
    const file = recordFileName(winners.join(' '), when, 'png')
    picture.value = { address: (await paintPoster(poster)).toDataURL('image/png'), headline: poster.headline, file }
    open.value = true
    download()
  } catch {
    useNotices().show(t('league.picture.failed'), 'error')
  } finally {
    painting.value = false
  }
}

function download(): void {
  if (!picture.value) return
  const { address, file } = picture.value
  const bytes = Uint8Array.from(atob(address.slice(address.indexOf(',') + 1)), (byte) => byte.charCodeAt(0))
  saveFile(file, bytes, 'image/png')
}
</script>

<template>
  <AppButton :disabled="!game" :aria-busy="painting" data-testid="save-picture" @click="takePicture">
    <IconCamera aria-hidden="true" />{{ t('league.picture.save') }}
  </AppButton>
  <AppDialog v-model:open="open" :title="t('league.picture.title')" size="small">
    <img v-if="picture" :src="picture.address" :alt="t('league.picture.alt', picture)" data-testid="picture" />
    <p>{{ t('league.picture.hold') }}</p>
    <template #actions>
      <AppButton @click="download"><IconSave aria-hidden="true" />{{ t('league.picture.again') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
img {
  display: block;
  max-width: 100%;
  max-height: max(12rem, 100dvh - 15rem);
  margin-inline: auto;
  border: 4px solid var(--card);
  border-radius: var(--radius-small);
  box-shadow: var(--shadow);
}

p {
  display: none;
  margin-top: 0.625rem;
  color: var(--text-soft);
  font-size: 0.875rem;
  line-height: 1.25;
  text-align: center;
}

@media (any-pointer: coarse) {
  p {
    display: block;
  }
}
</style>
