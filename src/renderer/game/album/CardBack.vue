<script setup lang="ts">
import type { Token } from '../../../protocol/room-view'
import GroupPattern from '../../kit/art/GroupPattern.vue'
import LogoArt from '../../kit/art/LogoArt.vue'
import TokenArt from '../../kit/art/TokenArt.vue'

defineProps<{ token: Token }>()
</script>

<template>
  <span class="card-back" aria-hidden="true">
    <GroupPattern class="pattern" name="K-POPOLY" colour="purple" />
    <span class="seal"><TokenArt :token /></span>
    <LogoArt class="logo" />
  </span>
</template>

<style scoped>
.card-back {
  position: relative;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.5em;
  width: var(--card-width);
  height: calc(var(--card-width) * 1.5);
  overflow: hidden;
  border: 0.3em solid var(--card);
  border-radius: 0.7em;
  background: linear-gradient(160deg, #6a2fd0, #2b1663 55%, #8f238f);
  box-shadow: 0 0.3em 1em #08021c80;
  font-size: calc(var(--card-width) / 6.5);
}

.pattern {
  position: absolute;
  inset: 0;
  opacity: 0.18;
}

.seal {
  position: relative;
  display: flex;
  padding: 0.22em;
  border-radius: 50%;
  background: var(--holo);
  box-shadow: 0 0 0.4em #ff7ac3;
  font-size: 2.6em;
}

.logo {
  position: relative;
  width: 5em;
}
</style>
