<script setup lang="ts">
import BannerList from './BannerList.vue'
import { useGameBanners } from './game-banners'
import { useOutcomeNotices } from './outcomes'

defineProps<{ most?: number }>()
const banners = useGameBanners()
useOutcomeNotices()
</script>

<template>
  <BannerList :banners :most />
</template>
