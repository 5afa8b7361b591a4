<script setup lang="ts">
import { shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import { usePictures } from '../../../game/pictures/picture-store'
import { t } from '../../../kit/i18n/i18n'
import AppButton from '../../../kit/ui/AppButton.vue'
import AppDialog from '../../../kit/ui/AppDialog.vue'
import { contentHash, originals, usePictureChanges } from './changes'
import { type Crop, cropped, decode, encode, fitted, MAX_ZOOM, SIDE, sideOf } from './encode'

const STEP = 0.04
const KEYS: Record<string, [right: number, down: number, zoom?: number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
  '+': [0, 0, 1.1],
  '=': [0, 0, 1.1],
  '-': [0, 0, 1 / 1.1],
}

const { group } = defineProps<{ group: string }>()
const emit = defineEmits<{ close: []; replace: [] }>()

const pictures = usePictures()
const changes = usePictureChanges()
const canvas = useTemplateRef('canvas')
const source = shallowRef<{ file: Blob; picture: HTMLCanvasElement; first: Crop }>()
const crop = shallowRef<Crop>({ x: 0, y: 0, zoom: 1 })
let held: PointerEvent | null = null

/** The whole file while this page has it, or else the stored square. */
async function load(): Promise<void> {
  const original = originals.get(pictures.hashOf(group) ?? '')
  const stored = await pictures.bytesOf(group)
  for (const file of [original?.file, stored instanceof Uint8Array && new Blob([stored])]) {
    const picture = file && (await decode(file))
    if (!picture || typeof picture === 'string') continue
    crop.value = fitted(picture, file === original?.file ? original.crop : undefined)
    source.value = { file, picture, first: crop.value }
    return
  }
}

/** Moves the picture by parts of the square. */
function move(right: number, down: number, zoomBy = 1): void {
  if (!source.value) return
  const { x, y, zoom } = crop.value
  const side = sideOf(source.value.picture, zoom)
  crop.value = fitted(source.value.picture, { x: x - right * side, y: y - down * side, zoom: zoom * zoomBy })
}

function drag(event: PointerEvent): void {
  const width = canvas.value?.clientWidth ?? SIDE
  if (!event.isPrimary) return
  if (event.type === 'pointerdown') canvas.value?.setPointerCapture(event.pointerId)
  else if (held) move((event.clientX - held.clientX) / width, (event.clientY - held.clientY) / width)
  held = event.buttons ? event : null
}

function onKey(event: KeyboardEvent): void {
  const step = KEYS[event.key]
  if (!step || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  move(...step)
}

async function save(): Promise<void> {
  const { file, picture, first } = source.value ?? {}
  const jpeg = picture && crop.value !== first && (await encode(cropped(picture, crop.value)))
  if (jpeg && file) originals.set(contentHash(jpeg), { file, crop: crop.value })
  if (!jpeg || (await changes.apply([[group, jpeg]]))) emit('close')
}

const remove = async () => (await changes.apply([[group, null]])) && emit('close')

watchPostEffect(
  () => source.value && canvas.value?.getContext('2d')?.drawImage(cropped(source.value.picture, crop.value), 0, 0),
)
void load()
</script>

<template>
  <AppDialog open :title="group" size="small" holds-work @update:open="emit('close')">
    <div class="stack gap-s">
      <canvas
        ref="canvas"
        :width="SIDE"
        :height="SIDE"
        role="application"
        tabindex="0"
        autofocus
        :aria-label="t('pictures.cropHelp')"
        @pointerdown="drag"
        @pointermove="drag"
        @pointerup="drag"
        @wheel.prevent="move(0, 0, 0.998 ** $event.deltaY)"
        @keydown="onKey"
      />
      <label class="field-name inline gap-xl">
        {{ t('pictures.zoom') }}
        <input
          class="grow tappable"
          type="range"
          min="1"
          :max="MAX_ZOOM"
          step="0.05"
          :value="crop.zoom"
          @input="move(0, 0, ($event.target as HTMLInputElement).valueAsNumber / crop.zoom)"
        />
      </label>
      <p class="fine-print">{{ t('pictures.cropHelp') }}</p>
    </div>
    <template #actions>
      <AppButton variant="ghost" @click="remove">{{ t('pictures.remove') }}</AppButton>
      <AppButton variant="ghost" @click="emit('replace')">{{ t('pictures.replace') }}</AppButton>
      <AppButton variant="primary" @click="save">{{ t('common.save') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
canvas {
  justify-self: center;
  width: min(100%, 48vh);
  border-radius: var(--radius);
  cursor: grab;
  touch-action: none;
}
</style>
