<script setup lang="ts">
import { computed } from 'vue'
import IconRules from '~icons/ph/book-open-text-fill'
import IconRecord from '~icons/ph/film-strip-fill'
import IconSettings from '~icons/ph/gear-six-fill'
import IconPictures from '~icons/ph/images-fill'
import IconBoards from '~icons/ph/paint-brush-fill'
import IconCareer from '~icons/ph/star-fill'
import IconHall from '~icons/ph/trophy-fill'
import { boardWith } from '../../../engine/board/shipped-boards'
import { standardBoard } from '../../../engine/board/standard-board'
import LogoArt from '../../kit/art/LogoArt.vue'
import JoinForm from './JoinForm.vue'
import NearbyList from './NearbyList.vue'
import { t } from '../../kit/i18n/i18n'
import OfflineNote from '../../kit/ui/OfflineNote.vue'
import { useOwnHost } from '../../game/session/own-host'
import { useScreen } from '../../game/session/screen'
import { useSettings } from '../../kit/settings/settings'
import AppButton from '../../kit/ui/AppButton.vue'
import { useLayout } from '../../kit/ui/layout'
import OpenLobbies from './OpenLobbies.vue'
import PlayButtons from './PlayButtons.vue'
import SavedGames from './SavedGames.vue'
import TokenFan from './TokenFan.vue'

const ownHost = useOwnHost()
const screen = useScreen()
const { layout } = useLayout()

const chosenBoard = () => boardWith(useSettings().chosen.soloBoard, ownHost.boards) ?? standardBoard()
const toPictures = () => (screen.picturesOf = chosenBoard())
const MORE = [
  { id: 'open-hall', label: 'start.hall', icon: IconHall, forOwner: true, act: () => (screen.open = 'hall') },
  { id: 'open-rules', label: 'rules.title', icon: IconRules, act: () => (screen.dialog = 'ruleBook') },
  { id: 'open-editor', label: 'start.boards', icon: IconBoards, forOwner: true, act: () => (screen.open = 'editor') },
  { id: 'start-pictures', label: 'menu.pictures', icon: IconPictures, forOwner: true, act: toPictures },
  { id: 'open-record', label: 'start.openRecord', icon: IconRecord, act: () => (screen.open = 'replay') },
  { id: 'open-settings', label: 'settings.title', icon: IconSettings, act: () => (screen.dialog = 'settings') },
]
const more = computed(() => MORE.filter(({ forOwner }) => !forOwner || ownHost.isOwner))
</script>

<template>
  <main class="start stack gap-xl" :class="layout">
    <div class="hero stack items-centre text-centre">
      <h1><LogoArt /></h1>
      <p class="tagline">
        <span v-for="sentence in t('start.tagline').match(/[^.]+\.?/g)" :key="sentence">{{ sentence }}</span>
      </p>
      <TokenFan class="fan" />
      <PlayButtons v-if="ownHost.isOwner" />
    </div>

    <div class="stack gap-l">
      <AppButton v-if="ownHost.isOwner" variant="gold" data-testid="open-career" @click="screen.open = 'career'">
        <IconCareer aria-hidden="true" />{{ t('career.open') }}
      </AppButton>
      <OfflineNote :offline="!ownHost.connected" />
      <section class="panel stack gap-l">
        <h2>{{ t('start.join') }}</h2>
        <OpenLobbies v-if="ownHost.isOwner" />
        <NearbyList v-if="ownHost.isOwner" />
        <p v-else class="soft">{{ t('start.guestJoin') }}</p>
        <JoinForm />
      </section>
      <SavedGames v-if="ownHost.isOwner" />
      <p v-else class="panel soft">{{ t('start.guestHost') }}</p>
      <nav class="cluster filled" :aria-label="t('start.more')">
        <AppButton v-for="{ id, label, icon, act } in more" :key="id" variant="ghost" :data-testid="id" @click="act">
          <component :is="icon" :class="{ 'text-gold': icon === IconHall }" aria-hidden="true" />{{ t(label) }}
        </AppButton>
      </nav>
    </div>
  </main>
</template>

<style scoped>
.start {
  --row-tools: column;
  align-content: center;
  width: min(36rem, 100%);
  margin-inline: auto;
  padding: var(--space-xl);
}

.hero {
  gap: clamp(0.5rem, 2vh, 1.5rem);
}

/* In a low window the logo and the fan give way, so that the choices under them stay in sight. */
h1 {
  width: min(100%, 46rem, clamp(64vh, 110vh - 17rem, 74vh));
  line-height: 0;
}

.fan {
  margin-top: 0.1em;
  font-size: min(16vw, 5.5rem);
}

.tagline {
  font: 500 clamp(1.0625rem, 1.7vw, 1.625rem) var(--font-display);
  text-wrap: balance;
  text-shadow: 0 2px 8px var(--night);
}

.tagline span {
  display: inline-block;
  white-space: pre;
}

nav button {
  padding-inline: var(--space-m);
}

nav button:not(:hover) {
  --face: var(--panel);
}

.laptop,
.sideways {
  grid-template-columns: minmax(0, 1fr) clamp(min(24rem, 46vw), 33vw, 29rem);
  column-gap: clamp(1rem, 4vw, 5rem);
  width: min(88rem, 100%);
  padding: var(--space-xl) clamp(1rem, 4vw, 4rem) 6vh;
}

.laptop {
  --row-tools: row;
  align-items: center;
}

/* In the middle of the window, also when the other column is longer than that. */
.laptop .hero {
  align-content: center;
  align-self: start;
  min-height: min(100%, 100dvh - 2rem);
}

.laptop .fan {
  font-size: min(8.5vw, 16vh, 30vh - 6.75rem);
}

.sideways {
  align-items: start;
}

.sideways .fan {
  display: none;
}
</style>
