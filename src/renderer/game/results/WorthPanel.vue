<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Timeline } from '../../../engine/record/timeline'
import type { Pops, Seat } from '../../../engine/state'
import type { Identity } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n } from '../../kit/i18n/numbers'
import WorthGraph from './WorthGraph.vue'
import WorthTable from './WorthTable.vue'

const { timeline, now } = defineProps<{
  timeline: Timeline
  players: readonly Identity[]
  /** A replay's place, in rounds, and the net worth there. Without it, the marker follows the pointer. */
  now?: { round: number; worth: Pops[] }
}>()
const emit = defineEmits<{ seek: [round: number] }>()

const { t } = useI18n()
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
  <section class="panel worth">
    <header>
      <h2>{{ t('finale.graph.title') }}</h2>
      <p v-if="!now">{{ shownRound ? t('finale.graph.after', { round: n(shownRound) }) : t('finale.graph.start') }}</p>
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
    <ul class="key">
      <li v-for="(player, seat) in players" :key="seat">
        <button
          type="button"
          :style="{ '--colour': TOKEN_COLOURS[player.token] }"
          :aria-pressed="spotlight === seat"
          @click="spotlight = spotlight === seat ? null : seat"
        >
          <TokenArt :token="player.token" />
          <bdi>{{ player.name }}</bdi>
          <b>{{ n(worth[seat] ?? 0) }}</b>
        </button>
      </li>
    </ul>
    <WorthTable :rounds="timeline.rounds" :players />
  </section>
</template>

<style scoped>
.worth {
  display: flex;
  flex-direction: column;
  gap: 0.375em;
  padding: 0.875em 0.875em 0.5em;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 1em;
}

h2 {
  font-size: 1.25em;
}

header p {
  color: var(--text-soft);
  font-size: 0.8125em;
}

.lines {
  flex: 1 0 var(--graph-height, 12.5em);
}

.key {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(7.5em, 30%), 1fr));
  gap: 0.25em;
  padding: 0;
  list-style: none;
}

.key button {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: center;
  align-items: center;
  column-gap: 0.4em;
  width: 100%;
  height: 100%;
  padding: 0.2em 0.6em 0.2em 0.3em;
  border: 2px solid transparent;
  border-radius: var(--radius-small);
  background: var(--well);
  font-size: 0.8125em;
  line-height: 1.15;
  text-align: start;
}

.key [aria-pressed='true'] {
  border-color: var(--colour);
}

.key svg {
  grid-row: span 2;
  font-size: 1.85em;
}

.key bdi {
  justify-self: start;
  overflow-wrap: anywhere;
}

.key b {
  color: var(--colour);
  font-weight: 800;
}
</style>
