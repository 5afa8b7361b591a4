<script setup lang="ts">
import { groupColour } from './group-colours'
defineProps<{ name: string; colour: string }>()
</script>

<template>
  <svg width="100%" height="100%" aria-hidden="true">
    <rect width="100%" height="100%" :fill="groupColour(colour)" />
  </svg>
</template>
