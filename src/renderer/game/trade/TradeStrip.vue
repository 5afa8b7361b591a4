<script setup lang="ts">
import IconClose from '~icons/ph/x-bold'
import type { Seat } from '../../../engine/state'
import type { Identity } from '../../../protocol/room-view'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import PlayerFace from '../rivals/PlayerFace.vue'
import { useTable } from '../shown/table'

/** One line about a trade. A tap on it only opens the desk, so it does no harm if it comes under a finger. */
defineProps<{
  kind: 'asked' | 'waiting' | 'news' | 'draft'
  seat: Seat
  text: string
  action?: string
  dismissible?: boolean
}>()
defineEmits<{ open: []; dismiss: [] }>()
const { info } = useTable()
</script>

<template>
  <div class="strip" :class="[kind, { lit: kind === 'asked' }]" :data-testid="`trade-${kind}`">
    <component :is="action ? 'button' : 'p'" class="line bare inline gap-s grow" @click="action && $emit('open')">
      <PlayerFace :player="info.players[seat] as Identity" />
      <span class="text grow text-s wraps">{{ text }}</span>
      <b v-if="action" class="pill display">{{ action }}</b>
    </component>
    <AppButton
      v-if="dismissible"
      icon
      variant="plain"
      :aria-label="t(kind === 'draft' ? 'trade.discard' : 'common.close')"
      @click="$emit('dismiss')"
    >
      <IconClose aria-hidden="true" />
    </AppButton>
  </div>
</template>

<style scoped>
.strip {
  --light: var(--good);
  display: flex;
  flex: none;
  border-radius: var(--radius);
  animation: fade-in 0.3s;
}

.strip:not(.lit) {
  background: var(--panel-raised);
}

.news {
  box-shadow: inset 0 0 0 2px var(--gold);
}

.line {
  min-height: var(--target);
  padding: var(--space-xs) var(--space-s);
  border-radius: inherit;
  outline-offset: 0;
  text-align: start;
}

.line img {
  font-size: var(--text-2xl);
}

.text {
  display: -webkit-box;
  overflow: hidden;
  font-weight: 700;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
}

b {
  padding-block: var(--space-s);
  color: var(--text);
}
</style>
