<script setup lang="ts">
defineProps<{ d: string }>()
</script>

<template>
  <path :d fill="none" stroke="#fff" stroke-width="3.5" opacity=".85" />
</template>
