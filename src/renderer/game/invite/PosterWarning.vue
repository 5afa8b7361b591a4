<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { RoomView } from '../../../protocol/room-view'
import { useInviteNews } from './invite-news'

const { view } = defineProps<{ view: RoomView }>()

const { t } = useI18n()
const { news } = useInviteNews(() => view)
</script>

<template>
  <p v-if="news" class="poster-warning lit">{{ t(`network.news.${news}`) }} {{ t('network.news.underPoster') }}</p>
</template>

<style scoped>
.poster-warning {
  position: absolute;
  inset: 0 0 auto;
  padding: var(--space-m);
}
</style>
