<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconRules from '~icons/ph/book-open-text-fill'
import IconRecord from '~icons/ph/film-strip-fill'
import IconSettings from '~icons/ph/gear-six-fill'
import IconBoards from '~icons/ph/paint-brush-fill'
import IconHall from '~icons/ph/trophy-fill'
import LogoArt from '../../kit/art/LogoArt.vue'
import JoinForm from './JoinForm.vue'
import NearbyList from './NearbyList.vue'
import OfflineNote from '../../kit/ui/OfflineNote.vue'
import { useOwnHost } from '../../game/session/own-host'
import { useScreen } from '../../game/session/screen'
import AppButton from '../../kit/ui/AppButton.vue'
import PlayButtons from './PlayButtons.vue'
import SavedGames from './SavedGames.vue'
import TokenFan from './TokenFan.vue'

const { t } = useI18n()
const ownHost = useOwnHost()
const screen = useScreen()
</script>

<template>
  <main class="start">
    <div class="hero">
      <h1><LogoArt /></h1>
      <p class="tagline">
        <span v-for="sentence in t('start.tagline').match(/[^.]+\.?/g)" :key="sentence">{{ sentence }}</span>
      </p>
      <div class="fan"><TokenFan /></div>
      <PlayButtons v-if="ownHost.isOwner" />
    </div>

    <div class="side">
      <OfflineNote :offline="!ownHost.connected" />
      <section class="panel join">
        <h2>{{ t('start.join') }}</h2>
        <NearbyList v-if="ownHost.isOwner" />
        <p v-else class="soft">{{ t('start.guestJoin') }}</p>
        <JoinForm />
      </section>
      <SavedGames v-if="ownHost.isOwner" />
      <p v-else class="panel soft">{{ t('start.guestHost') }}</p>
      <nav :aria-label="t('start.more')">
        <AppButton
          v-if="ownHost.isOwner"
          variant="ghost"
          class="fame"
          data-testid="open-hall"
          @click="screen.open = 'hall'"
        >
          <IconHall aria-hidden="true" />{{ t('start.hall') }}
        </AppButton>
        <AppButton variant="ghost" data-testid="open-rules" @click="screen.dialog = 'ruleBook'">
          <IconRules aria-hidden="true" />{{ t('rules.title') }}
        </AppButton>
        <AppButton v-if="ownHost.isOwner" variant="ghost" data-testid="open-editor" @click="screen.open = 'editor'">
          <IconBoards aria-hidden="true" />{{ t('start.boards') }}
        </AppButton>
        <AppButton variant="ghost" data-testid="open-record" @click="screen.open = 'replay'">
          <IconRecord aria-hidden="true" />{{ t('start.openRecord') }}
        </AppButton>
        <AppButton variant="ghost" class="settings" data-testid="open-settings" @click="screen.dialog = 'settings'">
          <IconSettings aria-hidden="true" />{{ t('settings.title') }}
        </AppButton>
      </nav>
    </div>
  </main>
</template>

<style scoped>
.start {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 1.25rem;
  width: min(36rem, 100%);
  margin-inline: auto;
  padding: 1.25rem 1rem;
}

.hero {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: clamp(0.5rem, 2vh, 1.5rem);
  text-align: center;
}

h1 {
  width: min(100%, 74vh, 46rem);
  line-height: 0;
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

.fan {
  height: 1.8em;
  margin-top: 0.5rem;
  font-size: min(16vw, 5.5rem);
}

.side,
.join {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.875rem;
}

nav button:hover {
  background-color: var(--panel-raised);
}

.side :deep(.panel > h2) {
  font-size: 1.375rem;
}

.soft {
  color: var(--text-soft);
}

nav {
  display: flex;
  flex-wrap: wrap;
  gap: 0.625rem;
}

nav button {
  flex: 1 1 40%;
  padding-inline: 0.5em;
  background-color: var(--panel);
  font-size: 1rem;
}

.fame svg {
  color: var(--gold);
}

@media (min-width: 820px) {
  .start {
    grid-template-columns: minmax(0, 1fr) clamp(21rem, 31vw, 28rem);
    align-items: center;
    gap: clamp(1rem, 4vh, 3rem) clamp(1.5rem, 4vw, 5rem);
    width: min(88rem, 100%);
    padding: 1rem clamp(1.25rem, 4vw, 4rem) 6vh;
  }

  .fan {
    font-size: min(8.5vw, 16vh);
  }
}

/* On a laptop, the owner's saved games leave no room for a third row of buttons. */
@media (min-width: 1280px) and (max-height: 840px) {
  .fame ~ .settings {
    position: absolute;
    top: 0.75rem;
    left: 0.75rem;
    padding-inline: 0.875em;
  }
}

/* A laptop's browser window: the choices under Play solo stay in sight. */
@media (min-width: 820px) and (max-height: 720px) {
  h1 {
    width: min(100%, 64vh);
  }

  .fan {
    font-size: min(8.5vw, 12vh);
  }
}

@media (max-height: 500px) {
  .hero {
    align-self: start;
  }

  .fan {
    display: none;
  }
}
</style>
