<script setup lang="ts">
import { computed, ref } from 'vue'
import { emblemOf } from './emblem'
import { groupColour } from './group-colours'
import { pictureOf } from './pictures'

/** A group's picture on a band of its set's colour, or else its emblem. One image costs a frame next to nothing. */
const { name, colour } = defineProps<{ name: string; colour: string }>()

const damaged = ref<string>()
const picture = computed(() => (pictureOf(name) === damaged.value ? undefined : pictureOf(name)))
const address = computed(() => picture.value ?? emblemOf(name, colour))
</script>

<template>
  <img
    class="group-face own-colours block rigid"
    :class="{ photo: picture }"
    :style="{ '--set': groupColour(colour) }"
    :src="address"
    alt=""
    decoding="async"
    draggable="false"
    @error="damaged = picture ?? damaged"
  />
</template>

<style>
:where(.group-face) {
  background: var(--set);
}

:where(.group-face:not(.art-strip)) {
  width: 100%;
  height: 100%;
}

/* Heads are in a picture's upper half. */
:where(.group-face.photo) {
  padding: var(--mount, 0.12em 0.12em 0.4em);
  object-fit: cover;
  object-position: 50% 30%;
}
</style>
