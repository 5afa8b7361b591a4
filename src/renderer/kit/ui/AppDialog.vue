<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { onBeforeUnmount, ref, useId, useTemplateRef, watchPostEffect } from 'vue'
import IconClose from '~icons/ph/x-bold'
import { t } from '../i18n/i18n'
import { closeOnBack } from './back'
import IconButton from './IconButton.vue'
import { openDialogs } from './open-dialogs'

const open = defineModel<boolean>('open', { required: true })
const { size = 'medium', holdsWork } = defineProps<{
  title: string
  size?: 'small' | 'medium' | 'large' | 'full'
  /** Closing it would lose something, so a click beside it does not. */
  holdsWork?: boolean
}>()

const titleId = useId()
const dialog = useTemplateRef('dialog')

const content = useTemplateRef('content')

// Text that scrolls must be reachable by keyboard.
const scrolls = ref(false)
useResizeObserver(content, ([entry]) => {
  if (entry) scrolls.value = entry.target.scrollHeight > entry.target.clientHeight
})

function hide(element: HTMLDialogElement): void {
  openDialogs.delete(element)
  element.close()
}

watchPostEffect(() => {
  const element = dialog.value
  if (!element) return
  if (!open.value) hide(element)
  else if (!element.open) {
    element.showModal()
    openDialogs.add(element)
  }
})
onBeforeUnmount(() => dialog.value && hide(dialog.value))
closeOnBack(open, () => (open.value = false))

// A drag that selects text may end on the backdrop, so the press must begin there too.
let pressedBackdrop = false

function onPress(event: PointerEvent): void {
  pressedBackdrop = !holdsWork && event.target === dialog.value
}

function onClick(event: MouseEvent): void {
  if (pressedBackdrop && event.target === dialog.value && event.detail < 2) open.value = false
}

// The close event comes late, by when the dialog may have been opened again.
function onClose(): void {
  if (open.value && !dialog.value?.open) open.value = false
}
</script>

<template>
  <dialog
    ref="dialog"
    class="app-dialog"
    :class="size"
    :aria-labelledby="titleId"
    @close="onClose"
    @pointerdown="onPress"
    @click="onClick"
  >
    <template v-if="open">
      <header class="inline spread">
        <h2 :id="titleId" class="wraps text-xl">{{ title }}</h2>
        <IconButton :icon="IconClose" :label="t('common.close')" @press="open = false" />
      </header>
      <div ref="content" class="content relative" :tabindex="scrolls ? 0 : undefined"><slot /></div>
      <footer v-if="$slots.actions" class="cluster gap-l justify-end"><slot name="actions" /></footer>
    </template>
  </dialog>
</template>

<style scoped>
.app-dialog {
  --gutter: clamp(1rem, 3vw, 1.5rem);
  width: 34rem;
  max-width: calc(100vw - 1rem);
  max-height: calc(100dvh - 1rem);
  padding: 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: radial-gradient(34rem 11rem at 15% 0, var(--glow-violet), transparent) var(--panel);
  box-shadow: 0 24px 70px var(--shade);
}

.small {
  width: 26rem;
}

.large {
  width: 56rem;
}

.full {
  width: 100vw;
  max-width: none;
  height: 100dvh;
  max-height: none;
  border: 0;
  border-radius: 0;
  background: var(--night);
}

.full > .content {
  flex: 1;
}

.app-dialog[open] {
  display: flex;
  flex-direction: column;
  animation: arrive 0.22s var(--spring);
}

header {
  padding: var(--space-l) var(--space-l) var(--space-s) var(--gutter);
}

.content {
  padding: var(--space-m) var(--gutter) var(--gutter);
  outline-offset: -4px;
  overflow-y: auto;
  overscroll-behavior: contain;
}

footer {
  padding: var(--space-xs) var(--gutter) var(--gutter);
}

@keyframes arrive {
  from {
    transform: translateY(12px) scale(0.96);
  }
}
</style>
