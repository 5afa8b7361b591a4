<script setup lang="ts">
import SparkBurst from '../../kit/art/SparkBurst.vue'

defineProps<{ colour: string; sad?: boolean }>()
</script>

<template>
  <div class="lights cover centred" :class="{ sad }" :style="{ '--colour': colour }" aria-hidden="true">
    <SparkBurst v-if="!sad" :sparks="20" size="2rem" reach="22rem" :seconds="1.6" />
  </div>
</template>

<style scoped>
.lights {
  z-index: -1;
  overflow: hidden;
  background: linear-gradient(var(--shade), var(--shade)) var(--shade);
  animation: fade-in 0.3s;
}

.lights::before {
  position: absolute;
  inset: -30%;
  background: repeating-conic-gradient(var(--colour) 0 7.5deg, transparent 0 15deg);
  opacity: 0.16;
  content: '';
  animation: sweep 1.2s ease-out;
}

.sad::before {
  background: radial-gradient(closest-side, transparent 25%, var(--ink-danger) 90%);
  opacity: 0.7;
  animation: none;
}

@keyframes sweep {
  from {
    transform: rotate(-25deg);
  }
}
</style>
