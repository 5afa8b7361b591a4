<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconCrown from '~icons/ph/crown-simple-fill'
import AlbumButton from '../album/AlbumButton.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n } from '../../kit/i18n/numbers'
import { useRoomLeague } from '../league/room-league'

defineProps<{ withAlbums?: boolean }>()

/** With more people, all but the leader go by their token, so that the score stays on one line. */
const NAMES_THAT_FIT = 3

const { t } = useI18n()
const league = useRoomLeague()
const games = computed(() => league.told?.gamesTonight ?? 0)

// A bot is listed only once it has taken a game from the people.
const rows = computed(() =>
  league.fans.filter(({ bot, winsTonight }) => !bot || winsTonight > 0).sort((a, b) => b.winsTonight - a.winsTonight),
)
const leads = (wins: number): boolean => wins > 0 && wins === rows.value[0]?.winsTonight
const namesAll = computed(() => rows.value.length <= NAMES_THAT_FIT)
const hasOneLeader = computed(() => rows.value.filter(({ winsTonight }) => leads(winsTonight)).length === 1)
</script>

<template>
  <section v-if="games > 0 || withAlbums" class="tonight" data-testid="tonight">
    <h2 v-if="games > 0">
      {{ t('league.tonight') }} <small>{{ t('league.games', { count: n(games) }, games) }}</small>
    </h2>
    <h2 v-else>{{ t('league.welcomeBack') }}</h2>
    <ol v-if="games > 0">
      <li
        v-for="{ id, name, token, winsTonight } in rows"
        :key="id"
        :title="name"
        :class="{ leads: leads(winsTonight) }"
        :style="{ '--colour': TOKEN_COLOURS[token] }"
      >
        <span class="token"><TokenArt :token /><IconCrown v-if="leads(winsTonight)" aria-hidden="true" /></span>
        <bdi :class="{ 'visually-hidden': !namesAll && !(hasOneLeader && leads(winsTonight)) }">{{ name }}</bdi>
        <b aria-hidden="true">{{ n(winsTonight) }}</b>
        <span class="visually-hidden">{{ t('league.wins', { count: n(winsTonight) }, winsTonight) }}</span>
      </li>
    </ol>
    <AlbumButton v-if="withAlbums" class="albums" />
  </section>
</template>

<style scoped>
.tonight {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5em 0.75em;
  padding: 0.5em 0.875em;
  border: 1px solid var(--line);
  border-radius: 1.4em;
  background: linear-gradient(110deg, #5a1f7d, #2b1663 55%);
}

h2 {
  color: var(--gold);
  font-size: 1.125em;
}

small {
  display: block;
  color: var(--text-soft);
  font: 700 var(--small-print, max(0.75rem, 0.7em)) var(--font-text);
}

ol {
  display: flex;
  flex: 1 1 12em;
  flex-wrap: wrap;
  gap: 0.375em;
  min-width: 0;
  padding: 0;
  list-style: none;
}

li {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.35em;
  padding: 0.2em 0.25em 0.2em 0.35em;
  border-radius: 1.2em;
  background: var(--well);
  font: 500 1em / 1.1 var(--font-display);
  overflow-wrap: anywhere;
}

.leads {
  box-shadow: 0 0 0 2px var(--gold);
}

.token {
  position: relative;
  display: flex;
  font-size: 1.5em;
}

.token svg + svg {
  position: absolute;
  top: -0.7em;
  left: -0.45em;
  color: var(--gold);
  font-size: 0.6em;
  transform: rotate(-25deg);
}

b {
  flex: none;
  min-width: 1.5em;
  padding: 0.2em 0.3em;
  border-radius: 1em;
  background: var(--colour);
  color: var(--ink);
  font-weight: 700;
  text-align: center;
}

.tonight :deep(.albums) {
  margin-left: auto;
}

@media (max-width: 520px) {
  ol {
    flex-basis: 100%;
    order: 1;
  }

  small {
    display: inline;
  }
}
</style>
