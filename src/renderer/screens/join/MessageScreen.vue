<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { Token } from '../../../protocol/room-view'
import LogoArt from '../../kit/art/LogoArt.vue'
import TokenArt from '../../kit/art/TokenArt.vue'

defineProps<{ title: string; token: Token }>()

const heading = useTemplateRef('heading')
onMounted(() => heading.value?.focus())
</script>

<template>
  <main class="centred gap-xl">
    <LogoArt class="logo" />
    <section class="panel centred gap-xl full-width">
      <TokenArt class="token" :token />
      <h1 ref="heading" tabindex="-1">{{ title }}</h1>
      <slot />
      <div class="cluster gap-l justify-centre"><slot name="actions" /></div>
    </section>
  </main>
</template>

<style scoped>
main {
  grid-template-columns: minmax(0, 32rem);
  padding: var(--space-xl);
}

.logo {
  width: min(20rem, 60vw, 36vh);
}

.panel {
  padding-block: var(--space-2xl);
}

.token {
  font-size: min(5rem, 12vh);
  animation: bob 0.9s 3 ease-in-out;
}

h1 {
  font-size: clamp(1.5rem, 4vw, 1.875rem);
}

@keyframes bob {
  50% {
    transform: translateY(-8px) rotate(-6deg);
  }
}
</style>
