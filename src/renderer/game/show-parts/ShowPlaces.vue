<script setup lang="ts">
import { computed } from 'vue'
import { byPlace } from '../../../engine/rules/shows'
import type { Token } from '../../../protocol/room-view'
import PopCoin from '../../kit/art/PopCoin.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'

/** The places come from last to first, `stepMs` apart. */
const { entries } = defineProps<{
  entries: readonly { name: string; token: Token; score: number; pops?: number; mine?: boolean }[]
  stepMs: number
}>()

const rows = computed(() => byPlace(entries))
</script>

<template>
  <ol class="stack gap-s bare display" data-testid="show-places">
    <li
      v-for="({ name, token, score, pops, place, mine }, index) in rows"
      :key="token"
      class="inline"
      :class="{ lit: place === 1, mine }"
      :style="{ animationDelay: `${(rows.length - 1 - index) * stepMs}ms` }"
    >
      <b>{{ place }}</b>
      <TokenArt class="text-2xl" :token />
      <bdi class="grow ellipsis">{{ name }}</bdi>
      <span class="text-s">{{ t('show.points', { points: n(score) }, score === 1 ? 1 : 2) }}</span>
      <b v-if="pops !== undefined" class="pops inline gap-xs">{{ pops > 0 ? '+' : '' }}{{ n(pops) }}<PopCoin /></b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  width: 24em;
  max-width: 100%;
  text-align: start;
}

li {
  padding: var(--space-xs) var(--space-l);
  border-radius: var(--radius);
  animation:
    pop-in 0.35s var(--spring) backwards,
    fade-in 0.15s backwards;
}

li:not(.lit) {
  background: var(--panel-raised);
}

.mine {
  outline: 2px solid var(--text);
}

.pops {
  justify-content: end;
  min-width: 3.7em;
}
</style>
