<script setup lang="ts">
import { computed } from 'vue'
import { useCardPlay } from '../../../game/backstage/card-play'
import { useQuestionParts } from '../../../game/questions/player-questions'
import { useShownRemark } from '../../../game/rivals/shown-remark'
import { useTable } from '../../../game/shown/table'
import DicePair from '../../../game/stage/DicePair.vue'
import DrawnCard from '../../../game/stage/DrawnCard.vue'
import type { Call } from '../../../game/stage/mood'
import PotChip from '../../../game/stage/PotChip.vue'
import RoundChips from '../../../game/stage/RoundChips.vue'
import TurnBanner from '../../../game/stage/TurnBanner.vue'
import TurnWords from '../../../game/stage/TurnWords.vue'
import StageFrame from './StageFrame.vue'
import StageLogo from './StageLogo.vue'

defineProps<{ call: Call | null }>()
const { question, card: lastCard, mySeats, myTurn } = useTable()
const parts = useQuestionParts()
const remark = useShownRemark()
const { card: taken } = useCardPlay()

/** The card of an earlier turn would read as this one's above "Your turn". */
const card = computed(() => (myTurn.value && !lastCard.value?.fresh ? null : lastCard.value))
</script>

<template>
  <StageFrame class="roomy" :call>
    <div class="show cover flex-stack" :class="{ spotlit: card?.fresh }">
      <div class="facts">
        <div class="rounds flex-stack"><RoundChips /></div>
        <PotChip />
      </div>
      <component :is="parts.scene" v-if="parts.scene" />
      <TurnBanner v-else-if="taken" class="aiming text-xl" />
      <template v-else>
        <StageLogo v-if="!card?.fresh" class="logo" :remark />
        <div class="props inline">
          <DicePair class="dice" />
          <DrawnCard
            v-if="card"
            class="card"
            :drawn="card.drawn"
            :size="card.fresh ? 'large' : 'small'"
            data-anchor="card"
          />
        </div>
        <TurnBanner class="text-xl" />
        <div class="words">
          <component :is="parts.prompt" v-if="parts.prompt" :question />
          <TurnWords v-else class="text-l" />
        </div>
      </template>
      <component :is="parts.buttons" v-if="!parts.scene || mySeats.length > 0" />
    </div>
  </StageFrame>
</template>

<style scoped>
.roomy {
  --moment-bottom: 42%;
  --picture-width: 6em;
  --large-face: block;
  --small-face: none;
  --level-numbers: inline;
}

.show {
  align-items: center;
  gap: var(--space-m);
  padding: var(--space-xl) var(--space-2xl) var(--space-2xl);
  font-size: max(0.75rem, min(3.1cqh, 2.7cqw));
}

/* They take no height, so the logo stands between them. */
.facts {
  display: flex;
  align-items: flex-start;
  align-self: stretch;
  justify-content: space-between;
  height: 0;
  margin-bottom: calc(-1 * var(--space-m));
}

.rounds {
  align-items: flex-start;
}

.logo {
  width: min(24em, 100% - 17em);
}

.aiming {
  margin-block: auto;
}

.props {
  gap: var(--space-2xl);
  max-width: 100%;
  min-height: 7em;
}

.dice {
  font-size: calc(var(--text-5xl) * 1.15);
}

.card {
  max-width: 16em;
}

.spotlit .props {
  flex: 1 1 0;
}

.spotlit .card {
  width: 14em;
  height: min(100%, 19em);
  transform: rotate(2deg);
}

.words {
  display: grid;
  flex: none;
  align-items: center;
  width: min(100%, 33em);
  min-height: 6.6em;
}
</style>
