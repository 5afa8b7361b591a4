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
  <main>
    <div class="logo"><LogoArt /></div>
    <section class="panel">
      <TokenArt class="token" :token />
      <h1 ref="heading" tabindex="-1">{{ title }}</h1>
      <slot />
      <div class="actions"><slot name="actions" /></div>
    </section>
  </main>
</template>

<style scoped>
main {
  display: grid;
  place-content: center;
  justify-items: center;
  grid-template-columns: minmax(0, 32rem);
  gap: 1rem;
  padding: 1rem;
}

.logo {
  width: min(20rem, 60vw, 36vh);
}

.panel {
  display: grid;
  justify-items: center;
  gap: 0.875rem;
  width: 100%;
  padding-block: 1.5rem;
  text-align: center;
}

.token {
  font-size: min(5rem, 12vh);
  animation: bob 0.9s 3 ease-in-out;
}

h1 {
  font-size: clamp(1.5rem, 4vw, 1.875rem);
}

.actions {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.75rem;
  margin-top: 0.25rem;
}

@keyframes bob {
  50% {
    transform: translateY(-8px) rotate(-6deg);
  }
}
</style>
