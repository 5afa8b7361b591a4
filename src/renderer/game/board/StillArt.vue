<script lang="ts">
import { type Component, h, ref, render, watchEffect } from 'vue'

const images = new Map<Component, Map<string, string>>()

function imageOf(art: Component, props: Record<string, string>): string {
  const known = images.get(art) ?? new Map<string, string>()
  const key = JSON.stringify(props)
  images.set(art, known)
  if (!known.has(key)) {
    const easel = document.createElement('div')
    render(h(art, props), easel)
    const drawing = new XMLSerializer().serializeToString(easel.firstElementChild ?? easel)
    render(null, easel)
    known.set(key, `data:image/svg+xml,${encodeURIComponent(drawing)}`)
  }
  return known.get(key) ?? ''
}
</script>

<script setup lang="ts">
/** A drawing as one image. Inline, the board's hundreds of shapes would each add to the cost of every frame. */
const { art, of = {} } = defineProps<{ art: Component; of?: Record<string, string> }>()

// Drawn during this component's own render, the art's nodes would be taken for its children, and break its unmounting.
const image = ref('')
watchEffect(() => (image.value = imageOf(art, of)))
</script>

<template>
  <img class="still-art" :src="image" alt="" draggable="false" />
</template>

<style>
:where(.still-art) {
  flex: none;
  width: 1em;
  height: 1em;
}
</style>
