<script setup lang="ts">
import { computed, ref } from 'vue'
import { emblemOf } from './emblem'
import { groupColour } from './group-colours'
import { pictureOf } from './pictures'

/** A group's picture on a band of its set's colour, or else its emblem. One image costs a frame next to nothing. */
const { name, colour, small } = defineProps<{ name: string; colour: string; small?: boolean }>()

const damaged = ref<string>()
const given = computed(() => pictureOf(name, small ? 'small' : 'whole'))
const picture = computed(() => (given.value === damaged.value ? undefined : given.value))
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
