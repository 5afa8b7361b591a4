<script setup lang="ts">
import { computed, ref, useTemplateRef, watchPostEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import IconChart from '~icons/ph/chart-bar-bold'
import CardButton from '../../game/album/CardButton.vue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import DicePage from '../../game/fairness/DicePage.vue'
import DiceVerdict from '../../game/fairness/DiceVerdict.vue'
import { useWitness } from '../../game/fairness/witness'
import GameBanners from '../../game/banners/GameBanners.vue'
import GameMenu from '../../game/menu/GameMenu.vue'
import { n } from '../../kit/i18n/numbers'
import TonightScore from '../../game/results/TonightScore.vue'
import PictureButton from '../../game/picture/PictureButton.vue'
import { useFinishedGame } from '../../game/results/finished-game'
import { useMatch } from '../../game/session/match-store'
import ExitCard from './players/ExitCard.vue'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import AwardShelf from '../../game/results/AwardShelf.vue'
import { useCelebration } from '../../game/results/celebration'
import FinaleActions from '../../game/results/FinaleActions.vue'
import WinnerLine from '../../game/results/WinnerLine.vue'
import WinnersPodium from '../../game/results/WinnersPodium.vue'
import WorthPanel from '../../game/results/WorthPanel.vue'

const { t } = useI18n()
const match = useMatch()
const witness = useWitness()
const headline = useTemplateRef('headline')
const diceOpen = ref(false)

const state = computed(() => match.latest?.state)
const outcome = computed(() => state.value?.outcome)
const { game, timeline, canExport, watchReplay, exportRecord } = useFinishedGame()

useCelebration()
// Not on a button: a last press of Enter at the table must not start a rematch.
watchPostEffect(() => headline.value?.focus())
</script>

<template>
  <main v-if="match.info && state && outcome" class="finale" data-testid="finale">
    <div class="backdrop"><StageBackdrop /></div>
    <GameMenu class="menu" />
    <div class="column">
      <div class="show">
        <header>
          <h1 ref="headline" tabindex="-1"><WinnerLine :players="match.info.players" :outcome /></h1>
          <p>{{ t(`finale.reasons.${outcome.reason}`, { round: n(state.round) }) }}</p>
        </header>
        <WinnersPodium
          :view="{ board: match.info.board, state }"
          :players="match.info.players"
          :exits="timeline?.exits"
        />
        <div class="keepsakes">
          <CardButton />
          <PictureButton :game :state :exits="timeline?.exits" />
        </div>
      </div>
      <FinaleActions :can-replay="!!game" :can-export @replay="watchReplay" @export="exportRecord">
        <GameBanners />
        <DiceVerdict v-if="witness.verdict" :verdict="witness.verdict">
          <AppButton
            variant="ghost"
            icon
            :aria-label="t('finale.aboutDice')"
            :title="t('finale.aboutDice')"
            data-testid="about-dice"
            @click="diceOpen = true"
          >
            <IconChart />
          </AppButton>
        </DiceVerdict>
      </FinaleActions>
    </div>

    <div class="column story">
      <ExitCard />
      <TonightScore />
      <template v-if="game && timeline">
        <AwardShelf :game />
        <WorthPanel class="graph" :timeline :players="game.players" />
      </template>
      <p v-else class="panel">{{ t(match.historyComplete ? 'finale.unreadable' : 'finale.loading') }}</p>
    </div>

    <AppDialog v-model:open="diceOpen" :title="t('menu.dice')" size="large"><DicePage /></AppDialog>
  </main>
</template>

<style scoped>
.finale {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 40rem);
  place-content: start center;
  gap: 1rem;
  min-height: 100dvh;
  padding: 1rem max(0.75rem, env(safe-area-inset-right)) 1.5rem max(0.75rem, env(safe-area-inset-left));
  overflow-x: clip;
  isolation: isolate;
}

.backdrop {
  position: fixed;
  z-index: -2;
  inset: 0;
}

.menu {
  position: absolute;
  z-index: 1;
  top: 0.5rem;
  left: max(0.5rem, env(safe-area-inset-left));
}

.show,
.column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.875rem;
}

.keepsakes {
  display: flex;
  justify-content: center;
  gap: 0.5rem;
}

.keepsakes > :deep(button) {
  flex: 0 1 14em;
  padding-inline: 0.5em;
  font-size: 0.9375em;
}

header {
  text-align: center;
  text-wrap: balance;
}

h1 {
  padding-inline: 2.75rem;
  color: var(--gold);
  font-size: clamp(1.75rem, min(7vw, 5.6vh), 4.5rem);
  font-weight: 700;
  overflow-wrap: anywhere;
  text-shadow:
    0 0.06em 0 #7a2a7c,
    0 0 0.8em #ff7ac380;
}

header p {
  margin-top: 0.25rem;
  color: var(--text-soft);
  font-size: clamp(0.875rem, 2.1vh, 1.375rem);
}

/* In one column, the score and the awards come before the ways out, or nobody would scroll to them. */
@media (max-width: 639px), (orientation: portrait) {
  .finale {
    gap: 0.75rem;
  }

  .column,
  .column > .actions {
    display: contents;
  }

  .actions > :deep(.more),
  .graph {
    order: 1;
  }

  /* The button beside the verdict has them. */
  .actions :deep(.verified .reasons) {
    display: none;
  }
}

@media (min-width: 640px) and (orientation: landscape) {
  .finale {
    grid-template-columns: repeat(2, minmax(0, 54rem));
    place-content: center;
    align-items: center;
    column-gap: 3vw;
    padding: 1rem max(2.5vw, env(safe-area-inset-left), env(safe-area-inset-right));
  }

  .column {
    --graph-height: max(9em, 21vh);
    font-size: clamp(1rem, min(1.1vw, 2vh), 1.375rem);
  }

  /* A long story beside them must not push the podium and the buttons down. */
  .column:not(.story) {
    align-content: center;
    align-self: start;
    min-height: min(100%, 100dvh - 2rem);
  }
}

/* A phone on its side has the podium and the buttons first, and the graph and awards below. */
@media (min-width: 640px) and (max-height: 600px) and (orientation: landscape) {
  .column {
    display: contents;
  }

  .story > * {
    align-self: start;
  }
}
</style>
