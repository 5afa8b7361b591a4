<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconCards from '~icons/ph/cards-fill'
import IconGraph from '~icons/ph/chart-line-up-bold'
import { useCardsDealt } from '../../game/album/cards-dealt'
import TvCards from '../../game/album/TvCards.vue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import DiceVerdict from '../../game/fairness/DiceVerdict.vue'
import { useWitness } from '../../game/fairness/witness'
import AwardShelf from '../../game/results/AwardShelf.vue'
import { useCelebration } from '../../game/results/celebration'
import FinaleActions from '../../game/results/FinaleActions.vue'
import WinnerLine from '../../game/results/WinnerLine.vue'
import WinnersPodium from '../../game/results/WinnersPodium.vue'
import WorthPanel from '../../game/results/WorthPanel.vue'
import { n } from '../../kit/i18n/numbers'
import TonightScore from '../../game/results/TonightScore.vue'
import PictureButton from '../../game/picture/PictureButton.vue'
import { useFinishedGame } from '../../game/results/finished-game'
import { useTable } from '../../game/shown/table'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import TvBanners from './TvBanners.vue'
import TvControls from './TvControls.vue'

defineProps<{ awake: boolean }>()
const { t } = useI18n()
const witness = useWitness()
const { info, state, view } = useTable()
const { game, timeline, canExport, watchReplay, exportRecord } = useFinishedGame()
const graphOpen = ref(false)
const dealt = useCardsDealt()
const cardsShown = ref(false)

useCelebration()
</script>

<template>
  <main v-if="state.outcome" class="tv-finale" :class="{ awake }" data-testid="finale" data-tv>
    <StageBackdrop />
    <TvControls :awake>
      <AppButton v-if="timeline" data-testid="tv-graph" @click="graphOpen = true">
        <IconGraph aria-hidden="true" />{{ t('tv.graph') }}
      </AppButton>
      <AppButton
        v-if="dealt.cards.length"
        :aria-pressed="cardsShown"
        data-testid="open-cards"
        @click="cardsShown = !cardsShown"
      >
        <IconCards aria-hidden="true" />{{ dealt.title }}
      </AppButton>
      <PictureButton :game :state :exits="timeline?.exits" />
    </TvControls>
    <header>
      <h1><WinnerLine :players="info.players" :outcome="state.outcome" /></h1>
      <p>{{ t(`finale.reasons.${state.outcome.reason}`, { round: n(state.round) }) }}</p>
    </header>
    <WinnersPodium class="places" :view :players="info.players" :exits="timeline?.exits" />
    <AwardShelf v-if="game" v-show="!cardsShown" class="awards" :game />
    <TvCards v-model:shown="cardsShown" class="awards" />
    <TonightScore class="tonight" />
    <footer>
      <TvBanners :awake />
      <DiceVerdict v-if="witness.verdict" :verdict="witness.verdict" />
    </footer>
    <FinaleActions class="panel next" :can-replay="!!game" :can-export @replay="watchReplay" @export="exportRecord" />
    <AppDialog v-model:open="graphOpen" :title="t('tv.graph')" size="large">
      <WorthPanel v-if="timeline" :timeline :players="info.players" />
    </AppDialog>
  </main>
</template>

<style scoped>
.tv-finale {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: 'head head' auto 'podium awards' minmax(0, 1fr) 'foot tonight' auto / minmax(0, 38rem) minmax(
      0,
      38rem
    );
  justify-content: center;
  gap: 0.6rem 1.5rem;
  padding: 1rem 1.2rem;
  overflow: hidden;
  isolation: isolate;
}

.tv-finale:not(.awake) {
  cursor: none;
}

header {
  grid-area: head;
  text-align: center;
}

h1 {
  color: var(--gold);
  font-size: 3.8rem;
  font-weight: 700;
  line-height: 1.05;
  text-shadow:
    0 0.06em 0 #7a2a7c,
    0 0 0.8em #ff7ac380;
}

header p {
  color: var(--text-soft);
  font-size: 1.1rem;
}

.tv-finale > .places {
  --unit: 7rem;
  --name-size: 1.35rem;
  --result-size: 1.35rem;
  grid-area: podium;
  align-self: center;
}

.awards {
  --award-columns: 2;
  --small-print: 1rem;
  grid-area: awards;
  align-self: center;
  font-size: 1.27rem;
}

.tv-finale:not(.awake) .awards :deep(button:not(:focus-visible)) {
  opacity: 0;
}

footer {
  display: grid;
  grid-area: foot;
  gap: 0.4rem;
}

.tonight {
  --small-print: 1rem;
  grid-area: tonight;
  align-self: end;
  font-size: 1.1rem;
}

footer :deep(.verdict p) {
  font-size: 1rem;
}

/* That all is well needs no reasons on a TV. The menu has them. */
footer :deep(.verified) {
  justify-self: center;
}

footer :deep(.verified .reasons) {
  display: none;
}

footer :deep(.verdict strong) {
  font-size: 1.1rem;
}

.next {
  position: fixed;
  bottom: 4rem;
  left: 1.2rem;
  z-index: 2;
  width: 40rem;
  padding: 0.8rem 1rem 1rem;
  opacity: 0;
  transition: opacity 0.25s;
}

@media (hover: none) {
  .tv-finale:not(.awake) .next {
    pointer-events: none;
  }
}

.awake .next,
.next:has(:focus-visible) {
  opacity: 1;
}
</style>
