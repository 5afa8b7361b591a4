<script setup lang="ts">
import StillArt from '../../../game/board/StillArt.vue'
import type { Remark } from '../../../game/rivals/remarks'
import RivalLine from '../../../game/rivals/RivalLine.vue'
import LogoArt from '../../../kit/art/LogoArt.vue'

/** The logo gives way to a rival's line, which so covers nothing. */
defineProps<{ remark: Remark | null }>()
</script>

<template>
  <RivalLine v-if="remark" class="logo" :remark />
  <div v-else class="logo"><StillArt class="cover" :art="LogoArt" /></div>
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
