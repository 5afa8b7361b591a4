<script setup lang="ts">
import { ref, shallowRef, watchEffect } from 'vue'
import IconCamera from '~icons/ph/camera-fill'
import IconSave from '~icons/ph/download-simple-bold'
import { recordFileName } from '../results/record-file-name'
import { useFinishedGame } from '../results/finished-game'
import { useRoomLeague } from '../league/room-league'
import { decodePart } from '../session/file-parts'
import { pictureOf } from '../../kit/art/pictures'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import { useNotices } from '../../kit/ui/notices'
import { saveFile } from '../../kit/ui/save-file'
import { paintPoster } from './paint-poster'
import { posterOf } from './poster'

const league = useRoomLeague()
const finished = useFinishedGame()
const open = ref(false)
const painting = ref(false)
const picture = shallowRef<{ address: string; headline: string; file: string } | null>(null)

// Asked for now, they are here by the press, also on a screen that never showed the board.
watchEffect(() => finished.standings.forEach(({ pride }) => pride && pictureOf(pride.name)))

/** It is also shown, since an iPhone puts a download among the files, and only a long press reaches the photos. */
async function takePicture(): Promise<void> {
  const { game, winners } = finished
  if (!game || painting.value) return
  painting.value = true
  try {
    const when = new Date(league.told?.endedAt ?? Date.now())
    const poster = posterOf(game, when)
    const file = recordFileName(winners.map(({ name }) => name).join(' '), when, 'png')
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
  saveFile(file, decodePart(address.slice(address.indexOf(',') + 1)), 'image/png')
}
</script>

<template>
  <AppButton :disabled="!finished.game" :aria-busy="painting" data-testid="save-picture" @click="takePicture">
    <IconCamera aria-hidden="true" />{{ t('league.picture.save') }}
  </AppButton>
  <AppDialog v-model:open="open" :title="t('league.picture.title')" size="small">
    <figure class="cluster gap-l justify-centre text-centre">
      <img v-if="picture" :src="picture.address" :alt="t('league.picture.alt', picture)" data-testid="picture" />
      <figcaption class="fine-print">{{ t('league.picture.hold') }}</figcaption>
    </figure>
    <template #actions>
      <AppButton @click="download"><IconSave aria-hidden="true" />{{ t('league.picture.again') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
/* On a low screen it gets so narrow that the hint stands beside it, and needs no height. */
img {
  max-width: 100%;
  max-height: max(min(12rem, 100dvh - 11rem), 100dvh - 15rem);
  border: 4px solid var(--card);
  border-radius: var(--radius-small);
  box-shadow: var(--shadow);
}

figcaption {
  flex: 1 1 10em;
}

@media not all and (any-pointer: coarse) {
  figcaption {
    display: none;
  }
}
</style>
