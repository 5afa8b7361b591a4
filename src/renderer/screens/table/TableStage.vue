<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import LogoArt from '../../kit/art/LogoArt.vue'
import PopCoin from '../../kit/art/PopCoin.vue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import StillArt from '../../game/board/StillArt.vue'
import WavingFans from '../../game/crowd/WavingFans.vue'
import { n } from '../../kit/i18n/numbers'
import { type Call, moodOf } from '../../game/stage/mood'
import DicePair from '../../game/stage/DicePair.vue'
import DrawnCard from '../../game/stage/DrawnCard.vue'
import RoundChips from '../../game/stage/RoundChips.vue'
import StageChip from '../../game/stage/StageChip.vue'
import StageLamp from './StageLamp.vue'
import StageMoment from './StageMoment.vue'
import { useTable } from '../../game/shown/table'
import TurnBanner from '../../game/stage/TurnBanner.vue'
import TurnWords from '../../game/stage/TurnWords.vue'
import { useQuestionParts } from '../../game/questions/player-questions'

/** `docked`: the words and the buttons are in the dock, and the stage only shows. */
const { compact } = defineProps<{ docked: boolean; compact: boolean; call: Call | null }>()

const { t } = useI18n()
const { state, question, card: lastCard, info, mySeats, myTurn } = useTable()
const parts = useQuestionParts()

/** The card of an earlier turn would read as this one's above "Your turn", and hide the dice on a small stage. */
const card = computed(() => ((myTurn.value || compact) && !lastCard.value?.fresh ? null : lastCard.value))
const pot = computed(() => state.value.pot)
</script>

<template>
  <div class="frame">
    <StageBackdrop />
    <StageLamp :mood="moodOf(call)" :flood="docked && compact && !parts.scene" />
    <div
      class="show"
      :class="{ docked, compact, 'with-card': card, spotlit: card?.fresh && !compact, bidding: parts.scene }"
    >
      <div class="facts">
        <RoundChips />
        <StageChip v-if="info.rules.pot" class="pot" data-anchor="pot" data-testid="pot">
          {{ t('table.pot') }} <StillArt :art="PopCoin" /> <b>{{ n(pot) }}</b>
        </StageChip>
      </div>
      <template v-if="parts.scene">
        <component :is="parts.scene" :docked :compact />
        <component :is="parts.buttons" v-if="!docked && mySeats.length > 0" />
      </template>
      <template v-else>
        <div class="logo"><StillArt :art="LogoArt" /></div>
        <div class="props">
          <DicePair class="dice" />
          <DrawnCard
            v-if="card"
            class="card"
            :drawn="card.drawn"
            :size="card.fresh && !compact ? 'large' : 'small'"
            :brief="compact"
            data-anchor="card"
          />
        </div>
        <TurnBanner class="banner" :brief="compact" :call="docked ? call : null" />
        <template v-if="!docked">
          <div class="words">
            <component :is="parts.prompt" v-if="parts.prompt" :question />
            <TurnWords v-else />
          </div>
          <component :is="parts.buttons" />
        </template>
      </template>
    </div>
    <WavingFans />
    <StageMoment :docked />
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  overflow: hidden;
  border-radius: inherit;
  container-type: size;
  isolation: isolate;
}

.frame::after {
  position: absolute;
  inset: 0;
  z-index: -1;
  border-radius: inherit;
  box-shadow: inset 0 0 0 1px var(--line);
  content: '';
}

.show {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.55em;
  height: 100%;
  padding: 1.3em 1.7em 1.7em;
  font-size: max(0.75rem, min(3.1cqh, 2.7cqw));
}

.facts {
  position: absolute;
  inset: 1.3em 1.7em auto;
  display: grid;
  grid-template-columns: 1fr auto;
  justify-items: start;
  gap: 0.3em;
}

.facts > * {
  grid-column: 1;
}

.facts > .pot {
  grid-area: 1 / 2;
}

.pot b {
  color: var(--gold);
  font-weight: 600;
}

.logo {
  display: grid;
  flex: 1 1 0;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  width: min(24em, 100% - 17em);
  min-height: 0;
  container-type: size;
}

/* Squeezed any further, it is a smudge. */
@container (max-height: 32px) {
  .logo > * {
    visibility: hidden;
  }
}

.logo > * {
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.props {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 1.8em;
  max-width: 100%;
  min-height: 7em;
}

.dice {
  font-size: 4.6em;
}

.card {
  max-width: 16em;
}

.frame:has(> .deal) .logo {
  visibility: hidden;
}

.spotlit .logo {
  display: none;
}

.spotlit .props {
  flex: 1 1 0;
}

.spotlit .card {
  width: 14em;
  height: min(100%, 19em);
  transform: rotate(2deg);
}

.banner {
  flex: none;
  font-size: 1.35em;
}

.words {
  display: grid;
  flex: none;
  align-items: center;
  width: min(100%, 31em);
  min-height: 6.6em;
}

@container (max-aspect-ratio: 4/3) {
  .facts {
    position: static;
    display: flex;
    align-self: stretch;
  }

  .show:not(.compact) .pot {
    margin-left: auto;
  }

  .logo {
    width: 24em;
  }
}

.docked {
  justify-content: center;
  padding-bottom: 3em;
}

.compact {
  justify-content: space-evenly;
  gap: 3px;
  padding: 20px 22px max(20px, 10cqh);
  font-size: clamp(12px, 4.6cqmin, 17px);
}

.compact .facts {
  position: static;
  display: flex;
  flex-wrap: wrap;
  order: -2;
  justify-content: center;
  gap: 2px;
  margin-inline: -8px;
}

.compact .facts > * {
  padding: 0 0.45em;
}

.compact .logo {
  order: -3;
  width: 100%;
  max-height: 30cqw;
}

.compact .props {
  flex-direction: column;
  gap: 0.7em;
  min-height: 0;
  margin-block: 0.3em;
}

.compact .dice {
  font-size: 20cqmin;
}

.compact .card {
  max-width: 100%;
}

/* In the middle, where neither a long card nor a crowd of tokens reaches it and its timer. */
.compact .banner {
  order: -1;
  font-size: 1.15em;
}

.compact.with-card .dice {
  font-size: 13cqmin;
}

@container (max-height: 300px) {
  .compact.bidding .facts,
  .compact.with-card .logo {
    display: none;
  }
}

@container (max-height: 230px) {
  .compact .logo,
  .compact.with-card .dice {
    display: none;
  }
}

/* Before iOS 16 the stage cannot ask for its size. */
@supports not (container-type: size) {
  .compact.bidding .facts,
  .compact.with-card :is(.logo, .dice) {
    display: none;
  }
}
</style>
