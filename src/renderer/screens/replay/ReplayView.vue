<script setup lang="ts">
import { computed, onMounted, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconBack from '~icons/ph/arrow-left-bold'
import { timelineOf } from '../../../engine/record/timeline'
import { netWorth } from '../../../engine/rules/net-worth'
import BoardView from '../../game/board/BoardView.vue'
import type { ShownGame } from '../../game/results/shown-game'
import WorthPanel from '../../game/results/WorthPanel.vue'
import AppButton from '../../kit/ui/AppButton.vue'
import { closeOnBack } from '../../kit/ui/back'
import { usePlayback } from './playback'
import ReplayControls from './ReplayControls.vue'
import ReplayPurses from './ReplayPurses.vue'
import ReplayStage from './ReplayStage.vue'

/** The game is read once: give the view a new key to show another. */
const { game } = defineProps<{ game: ShownGame }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const timeline = timelineOf(game)
const playback = usePlayback(game.moves, timeline)
const { position, playing, round } = playback
const selected = ref<number | null>(null)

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
  <main class="replay" data-testid="replay" :data-moves="position">
    <header>
      <AppButton variant="ghost" icon :aria-label="t('common.back')" data-testid="replay-close" @click="emit('close')">
        <IconBack />
      </AppButton>
      <h1>{{ t('replay.title') }}</h1>
      <slot name="tools" />
    </header>
    <div v-if="$slots.default" class="note"><slot /></div>
    <div class="frame">
      <BoardView
        v-slot="{ compact }"
        :board="game.board"
        :rules="game.rules"
        :state
        :players="game.players"
        :selected
        @select="selected = selected === $event ? null : $event"
      >
        <ReplayStage :game :state :move="game.moves[position - 1] ?? []" :selected :compact :quiet="playing" />
      </BoardView>
    </div>
    <ReplayControls :playback @close="emit('close')" />
    <ReplayPurses class="purses" :players="game.players" :state :before />
    <WorthPanel class="graph" :timeline :players="game.players" :now="{ round, worth }" @seek="playback.seekRound" />
  </main>
</template>

<style scoped>
.replay {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
  min-height: 100dvh;
  padding: 0.375rem;
  background: radial-gradient(70% 50% at 80% 0, #4a1f9680, #170a3600);
}

header {
  display: flex;
  align-items: center;
  gap: 0.75rem;
}

h1 {
  flex: 1;
  font-size: 1.5rem;
}

.frame {
  height: min(116vw, max(20rem, 100dvh - var(--rest, 14.75rem)));
}

.note {
  position: sticky;
  top: 0.375rem;
  z-index: 3;
}

.note + .frame {
  --rest: 21rem;
}

@media (max-height: 30em) {
  header {
    gap: 0.375rem;
  }

  h1 {
    font-size: 1rem;
  }
}

/* The board keeps the left side to itself, while the rest may scroll past it. */
@media (min-width: 620px) and (orientation: landscape) {
  .replay {
    --edge: clamp(0.25rem, 1.2vh, 0.75rem);
    --left: max(var(--edge), env(safe-area-inset-left));
    --board: min(100vw - 19.25rem - var(--left), 100dvh * 1.3);
    --graph-height: 9em;
    padding: var(--edge) max(var(--edge), env(safe-area-inset-right)) var(--edge)
      calc(var(--left) + var(--board) + 0.75rem);
  }

  .frame {
    position: fixed;
    top: var(--edge);
    left: var(--left);
    width: var(--board);
    height: calc(100dvh - 2 * var(--edge));
  }

  .graph {
    flex: 1;
  }
}
</style>
