<script setup lang="ts">
import { useQuestionParts } from '../../../game/questions/player-questions'
import { useShownRemark } from '../../../game/rivals/shown-remark'
import { useTable } from '../../../game/shown/table'
import DicePair from '../../../game/stage/DicePair.vue'
import DrawnCard from '../../../game/stage/DrawnCard.vue'
import type { Call } from '../../../game/stage/mood'
import PotChip from '../../../game/stage/PotChip.vue'
import RoundChips from '../../../game/stage/RoundChips.vue'
import TurnBanner from '../../../game/stage/TurnBanner.vue'
import StageFrame from './StageFrame.vue'
import StageLogo from './StageLogo.vue'

defineProps<{ call: Call | null }>()
const { card } = useTable()
const parts = useQuestionParts()
const remark = useShownRemark()
</script>

<template>
  <StageFrame :call :flood="!parts.scene">
    <div class="show cover flex-stack gap-2xs">
      <StageLogo v-if="!parts.scene && !card?.fresh" class="logo" :remark />
      <div class="facts cluster gap-2xs"><RoundChips /><PotChip /></div>
      <component :is="parts.scene" v-if="parts.scene" brief />
      <template v-else>
        <!-- In the middle, where neither a long card nor a crowd of tokens reaches it and its timer. -->
        <TurnBanner class="text-l" brief :call />
        <div class="throw centred"><DicePair class="dice" /></div>
        <DrawnCard v-if="card?.fresh" :drawn="card.drawn" size="small" brief data-anchor="card" />
      </template>
    </div>
  </StageFrame>
</template>

<style scoped>
.show {
  align-items: center;
  justify-content: space-evenly;
  padding: 14px 16px 18px;
  font-size: clamp(12px, 4.6cqmin, 26px);
}

.logo {
  width: 90%;
  max-height: 7em;
}

.facts {
  justify-content: center;
}

/* The dice shrink to what a card leaves them. */
.throw {
  flex: 0 1 1.3em;
  width: 100%;
  min-height: 0;
  font-size: var(--text-5xl);
  container-type: size;
}

.dice {
  font-size: min(1em, 72cqh);
}

/* Before iOS 16 they cannot. */
@supports not (container-type: size) {
  .throw:not(:last-child) {
    display: none;
  }
}
</style>
