<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconAlbum from '~icons/ph/cards-fill'
import IconStreak from '~icons/ph/fire-fill'
import type { Famed } from '../../../protocol/league-view'
import GroupPattern from '../../kit/art/GroupPattern.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n } from '../../kit/i18n/numbers'

/** Someone who has yet to win has no place. */
defineProps<{ person: Famed; place: number | null }>()

const { t } = useI18n()
</script>

<template>
  <button type="button" class="fame-card" :class="`place-${place}`" data-testid="famed">
    <span class="portrait">
      <GroupPattern class="pattern" :name="person.name" :colour="TOKEN_COLOURS[person.token]" />
      <TokenArt class="token" :token="person.token" />
    </span>
    <template v-if="place">
      <span class="medal" aria-hidden="true">{{ place }}</span>
      <span class="visually-hidden">{{ t('league.hall.place', { place }) }}</span>
    </template>
    <bdi>{{ person.name }}</bdi>
    <span class="score">
      <b>{{ t('league.wins', { count: n(person.wins) }, person.wins) }}</b>
      {{ t('league.hall.inGames', { count: n(person.games) }, person.games) }}
    </span>
    <span class="facts">
      <span v-if="person.bestStreak > 1">
        <IconStreak aria-hidden="true" />{{ t('league.hall.streak', { count: n(person.bestStreak) }) }}
      </span>
      <span>
        <IconAlbum aria-hidden="true" />{{ t('league.cards', { count: n(person.album.length) }, person.album.length) }}
      </span>
    </span>
  </button>
</template>

<style scoped>
.fame-card {
  --metal: var(--card), var(--card-shade);
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.2em;
  width: 100%;
  height: 100%;
  padding: 0.4em 0.4em 0.6em;
  border: 0;
  border-radius: 1.1em;
  background: linear-gradient(var(--card), var(--card-shade));
  box-shadow: var(--shadow);
  color: var(--ink);
  line-height: 1.15;
  transition: transform 0.2s var(--spring);
}

@media (hover: hover) {
  .fame-card:hover {
    transform: translateY(-0.3em) rotate(-1deg);
  }
}

.place-1 {
  --metal: #ffe99a, #ffb833;
  background: var(--holo);
  box-shadow:
    0 0 0 0.15em #fff,
    0 0 2.5em #ffd65c80;
}

.place-2 {
  --metal: #f3ecff, #b9a3ee;
}

.place-3 {
  --metal: #ffd0b3, #f28f6b;
}

.portrait {
  position: relative;
  display: grid;
  place-items: center;
  width: 100%;
  height: 8em;
  overflow: hidden;
  border-radius: 0.8em;
}

.pattern {
  position: absolute;
  inset: 0;
}

.token {
  position: relative;
  padding: 0.14em;
  border-radius: 50%;
  background: radial-gradient(#5a2bb5, var(--ink));
  box-shadow: 0 0 0 0.04em #fff;
  font-size: 6.4em;
}

.medal {
  position: absolute;
  top: -0.4em;
  left: -0.3em;
  display: grid;
  place-items: center;
  min-width: 1.9em;
  height: 1.9em;
  border: 0.12em solid #fff;
  border-radius: 1em;
  background: linear-gradient(var(--metal));
  box-shadow: 0 0.1em 0.3em #08021c80;
  font: 700 1.25em var(--font-display);
}

bdi {
  width: 100%;
  margin-block: auto;
  font: 600 1.25em / 1.1 var(--font-display);
  overflow-wrap: anywhere;
}

.score,
.facts {
  width: 100%;
  color: var(--ink-soft);
  font-size: 0.875em;
  font-weight: 700;
}

b {
  color: var(--ink);
  font: 600 1.2em var(--font-display);
}

.facts,
.facts span {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.1em 0.2em;
}

.facts {
  column-gap: 0.6em;
  font-size: max(0.75rem, 0.78em);
}
</style>
