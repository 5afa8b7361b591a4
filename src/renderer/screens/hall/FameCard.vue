<script setup lang="ts">
import { computed } from 'vue'
import IconAlbum from '~icons/ph/cards-fill'
import IconStreak from '~icons/ph/fire-fill'
import type { Famed } from '../../../protocol/league-view'
import GroupFace from '../../kit/art/GroupFace.vue'
import TokenPortrait from '../../kit/art/TokenPortrait.vue'
import { n, t } from '../../kit/i18n/i18n'

/** Someone who has yet to win has no place. */
const { person } = defineProps<{ person: Famed; place: number | null }>()

const favourite = computed(() => [...person.album].sort((one, other) => other.copies - one.copies)[0])
</script>

<template>
  <button type="button" class="fame-card paper stack gap-xs fills" :class="`place-${place}`" data-testid="famed">
    <TokenPortrait :token="person.token" :name="person.name" />
    <GroupFace v-if="favourite" class="favourite" :name="favourite.name" :colour="favourite.colour" />
    <template v-if="place">
      <span class="medal centred display text-l" aria-hidden="true">{{ place }}</span>
      <span class="visually-hidden">{{ t('finale.place', { place }) }}</span>
    </template>
    <bdi class="display wraps text-l">{{ person.name }}</bdi>
    <small class="ink-soft text-bold"
      ><b class="display text-l">{{ t('league.wins', { count: n(person.wins) }, person.wins) }}</b>
      {{ t('league.hall.inGames', { count: n(person.games) }, person.games) }}
    </small>
    <small class="cluster justify-centre row-gap-0 ink-soft text-bold text-xs"
      ><span v-if="person.bestStreak > 1" class="inline gap-xs">
        <IconStreak aria-hidden="true" />{{ t('league.hall.streak', { count: n(person.bestStreak) }) }}
      </span>
      <span class="inline gap-xs">
        <IconAlbum aria-hidden="true" />{{ t('league.cards', { count: n(person.album.length) }, person.album.length) }}
      </span>
    </small>
  </button>
</template>

<style scoped>
.fame-card {
  position: relative;
  grid-template-rows: auto 1fr;
  align-items: center;
  padding: var(--space-s) var(--space-s) var(--space-m);
  border: 0;
  box-shadow: var(--shadow);
  line-height: 1.15;
  transition: transform 0.2s var(--spring);
}

@media (hover: hover) {
  .fame-card:hover {
    transform: translateY(-0.3em) rotate(-1deg);
  }
}

.place-1 {
  --metal: var(--face-gold);
  background: var(--holo);
  box-shadow:
    0 0 0 0.15em var(--card),
    0 0 2.5em var(--glow-gold);
}

.place-2 {
  --metal: var(--silver);
}

.place-3 {
  --metal: var(--bronze);
}

.portrait {
  height: 8em;
  border-radius: var(--radius-small);
}

.favourite {
  position: absolute;
  top: 4.8em;
  right: -0.2em;
  width: 3.4em;
  height: 3.8em;
  border: 0.2em solid var(--card);
  border-radius: 0.5em;
  rotate: 8deg;
}

.medal {
  position: absolute;
  top: -0.4em;
  left: -0.3em;
  min-width: 1.8em;
  height: 1.8em;
  border: 0.12em solid var(--card);
  border-radius: var(--radius-round);
  background: var(--metal, var(--card-shade));
  box-shadow: 0 0.1em 0.3em var(--shade);
}

b {
  color: var(--ink);
}
</style>
