<script setup lang="ts">
import { computed } from 'vue'
import type { Identity } from '../../../protocol/room-view'
import { locale } from '../../kit/i18n/i18n'

const { players } = defineProps<{ players: readonly Pick<Identity, 'name'>[] }>()

const parts = computed(() => new Intl.ListFormat(locale.value).formatToParts(players.map(({ name }) => name)))
</script>

<template>
  <template v-for="({ type, value }, index) in parts" :key="index">
    <bdi v-if="type === 'element'">{{ value }}</bdi>
    <template v-else>{{ value }}</template>
  </template>
</template>

<style scoped>
/* A line would otherwise break between any two syllables of a Korean name. */
bdi {
  word-break: keep-all;
}
</style>
