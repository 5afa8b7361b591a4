<script setup lang="ts">
/** One box for each of a show's steps: its points once it has any, and until then how many times they will count. */
defineProps<{ factors: readonly number[]; points: readonly number[] }>()
</script>

<template>
  <ol class="steps bare inline justify-centre gap-xs display text-centre">
    <li v-for="(factor, step) in factors" :key="step" :class="{ lit: points[step] }">
      {{ points[step] ?? (factor > 1 ? `×${factor}` : '·') }}
    </li>
  </ol>
</template>

<style scoped>
li {
  min-width: 2em;
  padding: var(--space-2xs) var(--space-xs);
  border: 0.1em solid var(--line-strong);
  border-radius: 0.6em;
}
</style>
