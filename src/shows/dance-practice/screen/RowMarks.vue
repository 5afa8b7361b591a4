<script setup lang="ts">
/** One mark for each move of a row. A cross follows those that are `filled` if the row `isBroken`. */
defineProps<{ length: number; filled: number; isBroken?: boolean }>()
</script>

<template>
  <svg class="marks" :viewBox="`${length * 10 - 80} -10 180 20`" aria-hidden="true">
    <g v-for="mark in length" :key="mark" :transform="`translate(${mark * 20})`">
      <path v-if="isBroken && mark === filled + 1" d="M-6-6 6 6M6-6-6 6" stroke="#ff97a0" stroke-width="4" />
      <circle v-else-if="mark <= filled" r="8" fill="#ffd65c" />
      <circle v-else r="5" fill="#170a36" stroke="#a58ce8" stroke-width="2" />
    </g>
  </svg>
</template>

<style scoped>
.marks {
  width: 100%;
  max-height: 1.6em;
}
</style>
