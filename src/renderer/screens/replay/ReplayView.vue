<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import IconBack from '~icons/ph/arrow-left-bold'
import { playersAt } from '../../../engine/record/takeover'
import { timelineOf } from '../../../engine/record/timeline'
import { netWorth } from '../../../engine/rules/net-worth'
import BoardView from '../../game/board/BoardView.vue'
import type { ShownGame } from '../../game/results/shown-game'
import WorthPanel from '../../game/results/WorthPanel.vue'
import { withoutCountered } from '../../game/shown/recent-events'
import { t } from '../../kit/i18n/i18n'
import IconButton from '../../kit/ui/IconButton.vue'
import { closeOnBack } from '../../kit/ui/back'
import { useLayout } from '../../kit/ui/layout'
import { usePlayback } from './playback'
import ReplayControls from './ReplayControls.vue'
import ReplayPurses from './ReplayPurses.vue'
import ReplayStage from './ReplayStage.vue'

/** The game is read once: give the view a new key to show another. */
const { game } = defineProps<{ game: ShownGame }>()
const emit = defineEmits<{ close: [] }>()

const { layout } = useLayout()
const controls = useTemplateRef('controls')
const timeline = timelineOf(game)
const toldMoves = withoutCountered(game.moves)
const playback = usePlayback(game.moves, timeline)
const { position, playing, round } = playback
const selected = ref<number | null>(null)

const countered = computed(() => toldMoves[position.value - 1]?.length === 0)
const move = computed(() => game.moves[position.value - 1] ?? [])
const players = computed(() => playersAt(game.players, Math.max(0, position.value - 1)))
const state = computed(() => timeline.stateAt(position.value))
const before = computed(() => timeline.stateAt(Math.max(0, position.value - 1)))
const worth = computed(() => game.players.map((_, seat) => netWorth({ board: game.board, state: state.value }, seat)))
watch(position, () => (selected.value = null))
onMounted(() => scrollTo(0, 0))
closeOnBack(
  () => true,
  () => emit('close'),
)
</script>

<template>
  <main class="replay" :class="layout" data-testid="replay" :data-moves="position">
    <header class="inline">
      <IconButton :icon="IconBack" :label="t('common.back')" data-testid="replay-close" @press="emit('close')" />
      <h1 class="grow">{{ t('replay.title') }}</h1>
      <slot name="tools" />
    </header>
    <div v-if="$slots.default" class="note"><slot /></div>
    <!-- The arrow keys walk the board only for someone who went there with the keyboard. -->
    <div class="frame" @click="$event.detail > 0 && controls?.takeKeys()">
      <BoardView
        v-slot="{ compact }"
        :board="game.board"
        :rules="game.rules"
        :state
        :players
        :selected
        @select="selected = selected === $event ? null : $event"
      >
        <ReplayStage :game="{ ...game, players }" :state :move :countered :selected :compact :quiet="playing" />
      </BoardView>
    </div>
    <ReplayControls ref="controls" class="controls" :playback @close="emit('close')" />
    <ReplayPurses :players :state :before />
    <WorthPanel class="graph" :timeline :players :now="{ round, worth }" @seek="playback.seekRound" />
  </main>
</template>

<style scoped>
.replay {
  display: flex;
  flex-direction: column;
  gap: var(--space-m);
  min-height: 100dvh;
  padding: var(--space-s);
  background: radial-gradient(70% 50% at 80% 0, var(--panel), transparent);
}

h1 {
  font-size: clamp(1rem, 4vh, 1.5rem);
}

/* The news and the controls stay in sight while the rest scrolls. */
.note,
.controls {
  position: sticky;
  z-index: 3;
}

.note {
  top: var(--space-s);
}

.controls {
  bottom: var(--space-s);
}

.phone .frame {
  height: min(116vw, max(20rem, 100dvh - var(--rest, 13rem)));
}

.phone .note + .frame {
  --rest: 19.5rem;
}

/* The board keeps the left side to itself. */
.replay:not(.phone) {
  --left: max(var(--space-s), env(safe-area-inset-left));
  --board: min(100vw - clamp(17rem, 25vw, 19.5rem) - var(--left), 100dvh * 1.3);
  --graph-height: 9em;
  padding-inline: calc(var(--left) + var(--board) + var(--space-s)) max(var(--space-s), env(safe-area-inset-right));
}

.replay:not(.phone) .frame {
  position: fixed;
  inset: var(--space-s) auto var(--space-s) var(--left);
  width: var(--board);
}

.laptop,
.tv {
  --key-help: block;
}

.graph {
  flex: 1;
}
</style>
