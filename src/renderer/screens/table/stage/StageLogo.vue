<script setup lang="ts">
import StillArt from '../../../game/board/StillArt.vue'
import LogoArt from '../../../kit/art/LogoArt.vue'
</script>

<template>
  <div class="logo"><StillArt class="cover" :art="LogoArt" /></div>
</template>

<style scoped>
.logo {
  position: relative;
  flex: 1 1 0;
}

/* It takes the height that is left over, or none if that is under 32 px, where it would be a smudge. */
img {
  width: 100%;
  height: clamp(0px, (100% - 32px) * 100, 100%);
  object-fit: contain;
}
</style>
