<script setup lang="ts">
import type { Token } from '../../../protocol/room-view'
import BiasHeart from '../../kit/art/BiasHeart.vue'
import SetBadge from '../../kit/art/SetBadge.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import type { Side } from './geometry'
import type { Standing } from './tile-marks'

defineProps<{ side: Side; compact: boolean; standing?: Standing; fan?: Token; pickable?: boolean }>()
</script>

<template>
  <span class="stickers" :class="[side, { compact }]">
    <SetBadge
      v-if="standing === 'doubled' || standing === 'resting'"
      data-testid="set-badge"
      :resting="standing === 'resting'"
    />
    <BiasHeart v-if="fan" class="heart" :colour="TOKEN_COLOURS[fan]" data-testid="bias-heart" />
    <BiasHeart v-else-if="pickable" class="heart" colour="#fff" />
  </span>
</template>

<style scoped>
/* They sit on the edge that faces the stage, where there is no text. */
.stickers {
  --out: -0.22em;
  position: absolute;
  display: flex;
  align-items: center;
  font-size: var(--text-2xl);
  pointer-events: none;
}

.compact {
  --out: -9px;
  font-size: var(--text-xl);
}

.bottom {
  inset: var(--out) -2px auto;
}

.top {
  inset: auto -2px var(--out);
}

.left,
.right {
  flex-direction: column;
}

.left {
  inset: -1px var(--out) -1px auto;
  align-items: end;
}

.right {
  inset: -1px auto -1px var(--out);
  align-items: start;
}

.compact:is(.left, .right) {
  --out: -13px;
}

.heart {
  margin: auto 0 0 auto;
}

svg {
  animation: pop-in 0.4s var(--spring);
}
</style>
