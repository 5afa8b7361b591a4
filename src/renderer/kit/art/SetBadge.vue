<script setup lang="ts">
/** "×2", as on a whole set. It is struck through while the set is `resting`. */
defineProps<{ resting?: boolean }>()
</script>

<template>
  <svg viewBox="0 0 130 100" width="1.3em" height="1em" fill="none" stroke-linecap="round" aria-hidden="true">
    <rect
      x="4"
      y="4"
      width="122"
      height="92"
      rx="34"
      :fill="resting ? '#d9d2ea' : '#ffd65c'"
      stroke="#24104f"
      stroke-width="8"
    />
    <path
      d="M27 42l24 26m0-26L27 68M71 36c5-17 33-14 30 5-2 12-20 20-29 32h31"
      stroke="#24104f"
      stroke-width="12"
      stroke-linejoin="round"
    />
    <path v-if="resting" d="M14 88 116 12" stroke="#b8123f" stroke-width="11" />
  </svg>
</template>
