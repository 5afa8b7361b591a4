<script setup lang="ts">
import { useEventListener, useFileDialog } from '@vueuse/core'
import { computed, onUnmounted, ref } from 'vue'
import IconUndo from '~icons/ph/arrow-u-up-left-bold'
import IconAdd from '~icons/ph/plus-bold'
import { pictureOf } from '../../../kit/art/pictures'
import { emblemOf } from '../../../kit/art/emblem'
import { useScreen } from '../../../game/session/screen'
import { t } from '../../../kit/i18n/i18n'
import AppButton from '../../../kit/ui/AppButton.vue'
import AppDialog from '../../../kit/ui/AppDialog.vue'
import { keyName } from '../../../kit/ui/keys'
import { useBatch } from './batch'
import BatchNotes from './BatchNotes.vue'
import { usePictureChanges } from './changes'
import CropDialog from './CropDialog.vue'

/** A drop or a paste ends here, or the screen behind would take it for a board or a saved game. */
const FIRST = { capture: true }

const screen = useScreen()
const batch = useBatch()
const changes = usePictureChanges()
const picker = useFileDialog({ accept: 'image/*,.heic,.heif', reset: true })
const cropping = ref<string>()
/** The group that was last pointed at, dragged over or given the focus. */
const aimedAt = ref<string>()
const previewing = computed(() => batch.candidates.length > 0 || batch.unread.size > 1)
const waits = computed(() => batch.saving || batch.unread.size > 0)
let pickedFor: string | undefined

const shownOn = (group: string) => batch.placedOn(group)?.url ?? pictureOf(group)
const groupAt = ({ target }: Event) => (target as Element).closest?.<HTMLElement>('[data-group]')?.dataset.group

function pickFiles(group?: string): void {
  pickedFor = group
  picker.open()
}

function press(group: string): void {
  if (previewing.value) batch.place(group)
  else if (pictureOf(group)) cropping.value = group
  else pickFiles(group)
}

function bring(files: FileList | null | undefined, group: string | undefined): void {
  if (!files?.length || batch.saving) return
  void batch.bring([...files], cropping.value ?? group)
  cropping.value = undefined
}

picker.onChange((files) => bring(files, pickedFor))
useEventListener(['pointerover', 'dragover', 'focusin'], (event) => (aimedAt.value = groupAt(event)), FIRST)
useEventListener(['dragover', 'drop'], (event) => event.preventDefault(), FIRST)
useEventListener(['dragenter', 'dragover', 'drop', 'paste'], (event) => event.stopPropagation(), FIRST)
useEventListener('drop', (event) => bring(event.dataTransfer?.files, groupAt(event)), FIRST)
useEventListener('paste', (event) => bring(event.clipboardData?.files, aimedAt.value), FIRST)
useEventListener('keydown', (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && keyName(event) === 'Z'
  if (isUndo && !previewing.value && !cropping.value) void changes.undo()
})
onUnmounted(() => (batch.refused = []))
</script>

<template>
  <AppDialog
    open
    :title="t('pictures.title')"
    size="large"
    :holds-work="previewing"
    @update:open="screen.picturesOf = null"
  >
    <div class="stack gap-l">
      <BatchNotes :previewing />
      <ul class="bare auto-grid">
        <li v-for="{ name, colour } in batch.groups" :key="name">
          <button
            type="button"
            class="bare full-width stack gap-2xs"
            :class="{ aimed: aimedAt === name, kept: previewing && !batch.placedOn(name) }"
            :data-group="name"
            data-single-clicks
            :aria-label="t(`pictures.${previewing ? 'place' : pictureOf(name) ? 'change' : 'addFor'}`, { name })"
            :disabled="batch.saving"
            @click="press(name)"
          >
            <span class="frame relative rounded">
              <img class="cover fills" :src="shownOn(name) ?? emblemOf(name, colour)" alt="" draggable="false" />
              <IconAdd v-if="!shownOn(name)" class="mark pill" />
              <small v-if="batch.replacing.some(({ group }) => group === name)" class="mark pill lit">
                {{ t('pictures.replaces') }}
              </small>
            </span>
            <bdi class="display text-s ellipsis">{{ name }}</bdi>
            <bdi v-if="batch.placedOn(name)" class="fine-print ellipsis">{{ batch.placedOn(name)?.name }}</bdi>
          </button>
        </li>
      </ul>
    </div>
    <CropDialog v-if="cropping" :group="cropping" @replace="pickFiles" @close="cropping = undefined" />
    <template v-if="previewing" #actions>
      <AppButton variant="ghost" :disabled="batch.saving" @click="batch.clear">{{ t('common.cancel') }}</AppButton>
      <AppButton v-if="batch.replacing.length" :disabled="waits" @click="batch.store(false)">
        {{ t('pictures.keepMine') }}
      </AppButton>
      <AppButton variant="primary" :disabled="waits || !batch.placed.length" @click="batch.store(true)">
        {{
          batch.replacing.length
            ? t('pictures.replaceSome', batch.replacing.length)
            : t('pictures.add', batch.placed.length)
        }}
      </AppButton>
    </template>
    <template v-else #actions>
      <AppButton variant="ghost" :aria-disabled="!changes.canUndo" @click="changes.undo">
        <IconUndo aria-hidden="true" />{{ t('common.undo') }}
      </AppButton>
      <AppButton variant="primary" @click="pickFiles()">{{ t('pictures.pick') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
ul {
  --column: 5.75em;
}

.frame {
  aspect-ratio: 1;
  overflow: hidden;
}

.aimed .frame {
  box-shadow: 0 0 0 3px var(--accent);
}

.kept .cover {
  opacity: 0.35;
}

.mark {
  position: absolute;
  top: var(--space-xs);
  right: var(--space-xs);
  box-sizing: content-box;
  padding: var(--space-xs) var(--space-s);
}
</style>
