<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconClose from '~icons/ph/x-bold'
import type { Seat } from '../../../engine/state'
import TokenArt from '../../kit/art/TokenArt.vue'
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
const { t } = useI18n()
const { info } = useTable()
</script>

<template>
  <div class="strip" :class="kind" :data-testid="`trade-${kind}`">
    <component :is="action ? 'button' : 'p'" class="line" @click="action && $emit('open')">
      <TokenArt :token="info.players[seat]?.token ?? 'star'" />
      <span class="text">{{ text }}</span>
      <b v-if="action">{{ action }}</b>
    </component>
    <button
      v-if="dismissible"
      type="button"
      class="dismiss"
      :aria-label="t(kind === 'draft' ? 'trade.discard' : 'common.close')"
      @click="$emit('dismiss')"
    >
      <IconClose aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  border-radius: 0.9em;
  background: var(--panel-raised);
}

.asked {
  background: var(--good);
  color: var(--ink);
  animation: arrive 0.3s var(--spring);
}

.news {
  box-shadow: inset 0 0 0 2px var(--gold);
}

.line,
.dismiss {
  display: flex;
  align-items: center;
  min-height: 44px;
  border: 0;
  border-radius: inherit;
  outline-offset: 0;
  background: none;
}

.line {
  flex: 1;
  gap: 0.4em;
  min-width: 0;
  padding: 0.25em 0.4em;
  text-align: start;
}

.line svg {
  font-size: 2em;
}

.text {
  display: -webkit-box;
  flex: 1;
  overflow: hidden;
  font-size: max(12px, 0.95em);
  font-weight: 700;
  line-height: 1.15;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
}

b {
  padding: 0.35em 0.7em;
  border-radius: 1em;
  background: var(--ink);
  color: var(--text);
  font-family: var(--font-display);
  font-weight: 500;
}

.dismiss {
  flex: 0 0 44px;
  justify-content: center;
  padding: 0;
}

@keyframes arrive {
  from {
    opacity: 0;
    transform: scale(0.9);
  }
}
</style>
