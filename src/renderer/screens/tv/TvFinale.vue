<script setup lang="ts">
import { ref } from 'vue'
import IconCards from '~icons/ph/cards-fill'
import IconGraph from '~icons/ph/chart-line-up-bold'
import { useCardsDealt } from '../../game/album/cards-dealt'
import DiceVerdict from '../../game/fairness/DiceVerdict.vue'
import { useWitness } from '../../game/fairness/witness'
import PictureButton from '../../game/poster/PictureButton.vue'
import AwardShelf from '../../game/results/AwardShelf.vue'
import { useBuildUp } from '../../game/results/build-up'
import FinaleActions from '../../game/results/FinaleActions.vue'
import FinaleHeading from '../../game/results/FinaleHeading.vue'
import { useFinishedGame } from '../../game/results/finished-game'
import SkipBuildUp from '../../game/results/SkipBuildUp.vue'
import TonightScore from '../../game/results/TonightScore.vue'
import WinnersPodium from '../../game/results/WinnersPodium.vue'
import WorthPanel from '../../game/results/WorthPanel.vue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import TvBanners from './TvBanners.vue'
import TvCards from './TvCards.vue'
import TvControls from './TvControls.vue'
import TvFit from './TvFit.vue'
import TvScreen from './TvScreen.vue'

const witness = useWitness()
const finished = useFinishedGame()
const dealt = useCardsDealt()
const buildUp = useBuildUp()
const graphOpen = ref(false)
const cardsShown = ref(false)
</script>

<template>
  <TvScreen class="tv-finale" :class="{ building: buildUp.isOn }" data-testid="finale">
    <StageBackdrop />
    <FinaleHeading class="heading" />
    <TvFit><WinnersPodium class="places" /></TvFit>
    <SkipBuildUp v-if="buildUp.isOn" class="when-awake" />
    <TvFit v-else class="prizes">
      <AwardShelf v-if="finished.game" v-show="!cardsShown" :game="finished.game" />
      <TvCards v-model:shown="cardsShown" />
    </TvFit>
    <footer v-if="!buildUp.isOn" class="stack">
      <TvBanners />
      <DiceVerdict v-if="witness.verdict" :verdict="witness.verdict" brief />
      <TonightScore class="text-l" />
    </footer>
    <div v-if="!buildUp.isOn" class="next panel stack gap-l when-awake">
      <FinaleActions />
      <TvControls>
        <AppButton v-if="finished.timeline" data-testid="tv-graph" @click="graphOpen = true">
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
        <PictureButton />
      </TvControls>
    </div>
    <AppDialog v-model:open="graphOpen" :title="t('tv.graph')" size="large">
      <WorthPanel
        v-if="finished.game && finished.timeline"
        :timeline="finished.timeline"
        :players="finished.game.players"
      />
    </AppDialog>
  </TvScreen>
</template>

<style scoped>
.tv-finale {
  --headline: var(--text-5xl);
  grid-template: auto minmax(0, 1fr) auto / repeat(2, minmax(0, 38rem));
  gap: var(--space-xs) var(--space-2xl);
  padding: var(--space-l) var(--space-xl);
}

.heading {
  grid-column: span 2;
}

.tv-finale .places {
  --unit: 6.5rem;
  --result-size: var(--text-m);
  width: 100%;
  font-size: var(--text-xl);
}

.building {
  grid-template-rows: 12rem minmax(0, 1fr);
}

.building > .fit {
  grid-column: span 2;
}

.building .places {
  --unit: 8rem;
  font-size: var(--text-2xl);
}

/* They have the whole height, since a watcher who guessed best makes a seventh. */
.prizes {
  --award-width: 45%;
  grid-row: span 2;
  font-size: var(--text-xl);
}

.prizes section {
  width: 100%;
}

.verdict {
  --verdict-size: var(--text-m);
  justify-self: center;
}

.verdict:not(.verified) {
  font-size: var(--text-xl);
}

/* It lies over the podium's foot, and leaves the prizes and the banners in sight. */
.next {
  position: absolute;
  z-index: 2;
  grid-area: 2 / 1 / 3 / 2;
  inset: auto 0 0;
  font-size: var(--text-s);
}
</style>
