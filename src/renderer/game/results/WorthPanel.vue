<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Timeline } from '../../../engine/record/timeline'
import type { Pops, Seat } from '../../../engine/state'
import type { Identity } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import WorthGraph from './WorthGraph.vue'
import WorthTable from './WorthTable.vue'

const { timeline, now } = defineProps<{
  timeline: Timeline
  players: readonly Identity[]
  /** A replay's place, in rounds, and the net worth there. Without it, the marker follows the pointer. */
  now?: { round: number; worth: Pops[] }
}>()
const emit = defineEmits<{ seek: [round: number] }>()

const pointed = ref<number | null>(null)
const spotlight = ref<Seat | null>(null)
const shownRound = computed(() => pointed.value ?? timeline.rounds.length - 1)
const worth = computed(() => now?.worth ?? timeline.rounds[shownRound.value]?.worth ?? [])

function point(round: number, pressed: boolean): void {
  if (!now) pointed.value = round
  else if (pressed) emit('seek', round)
}
</script>

<template>
  <section class="panel worth flex-stack gap-s">
    <header class="cluster spread">
      <h2>{{ t('finale.graph.title') }}</h2>
      <p v-if="!now" class="fine-print">
        {{ shownRound ? t('finale.graph.after', { round: n(shownRound) }) : t('finale.graph.start') }}
      </p>
    </header>
    <WorthGraph
      class="lines"
      :timeline
      :players
      :spotlight
      :cursor="now?.round ?? pointed"
      @point="point"
      @mouseleave="pointed = null"
    />
    <ul class="auto-grid gap-xs bare">
      <li v-for="(player, seat) in players" :key="seat">
        <button
          type="button"
          class="inline gap-s well fills"
          :style="{ '--colour': TOKEN_COLOURS[player.token] }"
          :aria-pressed="spotlight === seat"
          @click="spotlight = spotlight === seat ? null : seat"
        >
          <TokenArt class="text-2xl" :token="player.token" />
          <span class="wraps">
            <bdi>{{ player.name }}</bdi>
            <b class="block">{{ n(worth[seat] ?? 0) }}</b>
          </span>
        </button>
      </li>
    </ul>
    <WorthTable :rounds="timeline.rounds" :players />
  </section>
</template>

<style scoped>
.worth {
  --column: max(7.5em, 30%);
  min-height: auto;
  padding: var(--space-l) var(--space-l) var(--space-m);
}

h2 {
  font-size: var(--text-l);
}

.lines {
  flex: 1 0 var(--graph-height, 12.5em);
}

button {
  padding: var(--space-xs);
  border: 2px solid transparent;
  font-size: var(--text-s);
  line-height: 1.15;
  text-align: start;
}

[aria-pressed='true'] {
  border-color: var(--colour);
}

b {
  color: var(--colour);
}
</style>
