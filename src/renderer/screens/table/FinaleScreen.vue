<script setup lang="ts">
import { ref } from 'vue'
import IconChart from '~icons/ph/chart-bar-bold'
import CardButton from '../../game/album/CardButton.vue'
import GameBanners from '../../game/banners/GameBanners.vue'
import DicePage from '../../game/fairness/DicePage.vue'
import DiceVerdict from '../../game/fairness/DiceVerdict.vue'
import { useWitness } from '../../game/fairness/witness'
import GameMenu from '../../game/menu/GameMenu.vue'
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
import { useMatch } from '../../game/session/match-store'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import { t } from '../../kit/i18n/i18n'
import AppDialog from '../../kit/ui/AppDialog.vue'
import IconButton from '../../kit/ui/IconButton.vue'
import { useLayout } from '../../kit/ui/layout'
import ExitCard from './players/ExitCard.vue'

const { layout } = useLayout()
const match = useMatch()
const witness = useWitness()
const finished = useFinishedGame()
const buildUp = useBuildUp()
const diceOpen = ref(false)
</script>

<template>
  <main
    class="finale stack gap-l relative"
    :class="buildUp.isOn ? ['building', { low: layout === 'sideways' }] : layout"
    data-testid="finale"
  >
    <StageBackdrop class="behind-page" />
    <SkipBuildUp v-if="buildUp.isOn" anywhere />
    <GameMenu v-else class="menu" />
    <div class="column stack gap-l">
      <div class="result stack gap-l">
        <FinaleHeading />
        <WinnersPodium />
      </div>
      <div v-if="!buildUp.isOn" class="keepsakes inline justify-centre">
        <CardButton />
        <PictureButton />
      </div>
      <FinaleActions v-if="!buildUp.isOn">
        <GameBanners />
        <DiceVerdict v-if="witness.verdict" :verdict="witness.verdict" brief>
          <IconButton
            variant="plain"
            size="small"
            :icon="IconChart"
            :label="t('finale.aboutDice')"
            data-testid="about-dice"
            @press="diceOpen = true"
          />
        </DiceVerdict>
      </FinaleActions>
    </div>

    <div v-if="!buildUp.isOn" class="column story stack gap-l">
      <ExitCard />
      <TonightScore />
      <template v-if="finished.game && finished.timeline">
        <AwardShelf :game="finished.game" />
        <WorthPanel class="graph" :timeline="finished.timeline" :players="finished.game.players" />
      </template>
      <p v-else class="panel">{{ t(match.historyComplete ? 'finale.unreadable' : 'finale.loading') }}</p>
    </div>

    <AppDialog v-model:open="diceOpen" :title="t('menu.dice')" size="large"><DicePage /></AppDialog>
  </main>
</template>

<style scoped>
.finale {
  grid-template-columns: repeat(2, minmax(0, 54rem));
  place-content: center;
  align-items: start;
  column-gap: 3vw;
  min-height: 100dvh;
  padding: var(--space-xl) max(0.75rem, 2.5vw, env(safe-area-inset-left), env(safe-area-inset-right));
  overflow-x: clip;
  isolation: isolate;
}

/* The places have the stage to themselves. The podium stays put when the heading changes. */
.building {
  --podium-unit: clamp(3.25rem, min(19vw, 15vh), 12rem);
  grid-template-columns: minmax(0, 60rem);
}

.building header {
  min-height: 24vh;
}

.low {
  padding-block: 0;
}

/* The last places fill the foot of so low a screen. */
.low > .skip {
  bottom: 50%;
}

.low header {
  grid-auto-flow: column;
  min-height: var(--target);
}

.low header > :deep(p) {
  display: none;
}

.menu {
  position: absolute;
  z-index: 1;
  top: var(--space-m);
  left: max(var(--space-m), env(safe-area-inset-left));
}

.keepsakes > :deep(button) {
  flex: 0 1 14em;
  padding-inline: var(--space-s);
}

/* In one column, the score and the awards come before the ways out, or nobody would scroll to them. */
.phone {
  grid-template-columns: minmax(0, 40rem);
  align-content: start;
}

.phone .column,
.phone .column > .actions,
.sideways .column:not(.story) {
  display: contents;
}

.phone .actions > :deep(.more),
.phone .graph {
  order: 1;
}

/* A phone on its side has the podium and the buttons first, and the awards and the graph below. */
.sideways {
  grid-template-rows: auto 1fr;
}

.sideways .result {
  grid-row: span 2;
}

.sideways .story {
  grid-column: span 2;
}

.laptop {
  --graph-height: max(9em, 21vh);
  align-items: center;
  font-size: clamp(1rem, min(1.1vw, 2vh), 1.375rem);
}

/* A stage's stars need some of the podium's height. */
.laptop:has(.stage-result) {
  --podium-unit: clamp(3.5rem, 9vh, 10rem);
}

/* A long story beside them must not push the podium and the buttons down. */
.laptop .column:not(.story) {
  align-content: center;
  align-self: start;
  min-height: min(100%, 100dvh - 2em);
}
</style>
