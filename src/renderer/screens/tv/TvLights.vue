<script setup lang="ts">
import SparkBurst from '../../kit/art/SparkBurst.vue'

defineProps<{ colour: string; sad?: boolean }>()
</script>

<template>
  <div class="lights" :class="{ sad }" :style="{ '--colour': colour }" aria-hidden="true">
    <SparkBurst v-if="!sad" :sparks="20" size="2rem" reach="22rem" :seconds="1.6" />
  </div>
</template>

<style scoped>
.lights {
  position: absolute;
  inset: 0;
  z-index: -1;
  display: grid;
  place-items: center;
  overflow: hidden;
  background: #0d0424c9;
  animation: dim 0.3s;
}

.lights::before {
  position: absolute;
  inset: -30%;
  background: repeating-conic-gradient(var(--colour) 0 7.5deg, #0000 0 15deg);
  opacity: 0.16;
  content: '';
  animation: sweep 1.2s ease-out;
}

.sad::before {
  background: radial-gradient(closest-side, #0000 25%, #ff2d6b 90%);
  opacity: 0.5;
  animation: none;
}

@keyframes dim {
  from {
    opacity: 0;
  }
}

@keyframes sweep {
  from {
    transform: rotate(-25deg);
  }
}
</style>
