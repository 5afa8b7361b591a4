<script setup lang="ts">
import IdolCard from './IdolCard.vue'
</script>

<template>
  <svg viewBox="0 0 160 120" aria-hidden="true">
    <IdolCard :card="2" transform="translate(2 36) rotate(-16) scale(.92)" />
    <IdolCard :card="8" transform="translate(105 20) rotate(16) scale(.92)" />
    <IdolCard :card="9" transform="translate(47 8) scale(1.1)" />
  </svg>
</template>
