<script setup lang="ts">
import { computed } from 'vue'
import IconCrown from '~icons/ph/crown-simple-fill'
import { n, t } from '../../kit/i18n/i18n'
import AlbumButton from '../album/AlbumButton.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { useRoomLeague } from '../league/room-league'

defineProps<{ withAlbums?: boolean }>()

/** With more people, all but the leader go by their token, so that the score stays on one line. */
const NAMES_THAT_FIT = 3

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
  <section v-if="games > 0 || withAlbums" class="tonight cluster" data-testid="tonight">
    <h2 v-if="games > 0" class="text-gold text-l">
      {{ t('league.tonight') }} <small class="soft block">{{ t('league.games', { count: n(games) }, games) }}</small>
    </h2>
    <h2 v-else class="text-gold text-l">{{ t('league.welcomeBack') }}</h2>
    <ol v-if="games > 0" class="cluster gap-s bare">
      <li
        v-for="{ id, name, token, winsTonight } in rows"
        :key="id"
        :title="name"
        class="inline gap-s relative pill display wraps"
        :class="{ leads: leads(winsTonight) }"
        :style="{ '--light': TOKEN_COLOURS[token] }"
      >
        <span class="token inline relative text-xl">
          <TokenArt :token /><IconCrown v-if="leads(winsTonight)" aria-hidden="true" />
        </span>
        <bdi :class="{ 'visually-hidden': !namesAll && !(hasOneLeader && leads(winsTonight)) }">{{ name }}</bdi>
        <b class="pill lit rigid" aria-hidden="true">{{ n(winsTonight) }}</b>
        <span class="visually-hidden">{{ t('league.wins', { count: n(winsTonight) }, winsTonight) }}</span>
      </li>
    </ol>
    <AlbumButton v-if="withAlbums" />
  </section>
</template>

<style scoped>
.tonight {
  column-gap: var(--space-xl);
  padding: var(--space-m) var(--space-l);
  border: 1px solid var(--line);
  border-radius: 1.4em;
  background: linear-gradient(110deg, var(--glow), transparent 55%) var(--panel);
}

small {
  font: 600 var(--text-s) / 1 var(--font-text);
}

ol {
  flex: 1 1 auto;
}

li {
  padding: var(--space-xs);
}

.leads {
  box-shadow: 0 0 0 2px var(--gold);
}

.token svg + svg {
  position: absolute;
  top: -0.6em;
  left: -0.25em;
  width: 0.7em;
  color: var(--gold);
  transform: rotate(-25deg);
}

b {
  padding-inline: var(--space-m);
}
</style>
