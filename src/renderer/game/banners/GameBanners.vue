<script setup lang="ts">
import BannerList from './BannerList.vue'
import { useGameBanners } from './game-banners'
import { useOutcomeNotices } from './outcomes'

const banners = useGameBanners()
useOutcomeNotices()
</script>

<template>
  <BannerList :banners />
</template>
