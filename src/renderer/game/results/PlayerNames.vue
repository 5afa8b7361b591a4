<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Identity } from '../../../protocol/room-view'

const { players } = defineProps<{ players: readonly Pick<Identity, 'name'>[] }>()

const { locale } = useI18n()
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
