<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconBot from '~icons/fluent-emoji-flat/robot'
import { BOT_LEVELS } from '../../../engine/bots/levels'
import type { HostMessageOf } from '../../../protocol/host-messages'
import type { Famed } from '../../../protocol/league-view'
import AlbumPages from '../../game/album/AlbumPages.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n } from '../../kit/i18n/numbers'
import PersonTools from './PersonTools.vue'
import RecordShelf from './RecordShelf.vue'

defineProps<{ person: Famed; hall: HostMessageOf<'hall'> }>()

const { t } = useI18n()
</script>

<template>
  <div class="person" data-testid="person">
    <div class="top">
      <TokenArt class="token" :token="person.token" />
      <p class="score">
        <b>{{ t('league.wins', { count: n(person.wins) }, person.wins) }}</b>
        {{ t('league.hall.inGames', { count: n(person.games) }, person.games) }}
        <small v-if="person.streak > 1">{{ t('league.person.onStreak', { count: n(person.streak) }) }}</small>
      </p>
      <PersonTools class="tools" :person :people="hall.people" />
    </div>
    <RecordShelf :people="[person]" />
    <section class="solo" data-testid="solo-score">
      <h3><IconBot aria-hidden="true" />{{ t('league.person.solo') }}</h3>
      <dl>
        <div v-for="level in BOT_LEVELS" :key="level">
          <dt>{{ t(`league.person.levels.${level}`) }}</dt>
          <dd>
            <b aria-hidden="true"
              >{{ n(person.solo[level].wins) }}–{{ n(person.solo[level].games - person.solo[level].wins) }}</b
            >
            <span class="visually-hidden">{{ t('league.person.soloScore', person.solo[level]) }}</span>
          </dd>
        </div>
      </dl>
    </section>
    <AlbumPages :album="person.album" :boards="hall.boards" />
  </div>
</template>

<style scoped>
.person {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
}

.top,
.solo {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5rem 0.875rem;
}

.token {
  font-size: 4rem;
}

.score {
  flex: 1 1 9rem;
  color: var(--text-soft);
  line-height: 1.2;
}

.score b {
  color: var(--gold);
  font: 700 2rem / 1.1 var(--font-display);
}

small {
  display: block;
  color: var(--accent);
}

.solo {
  padding: 0.5rem 0.75rem;
  border-radius: var(--radius);
  background: var(--well);
}

h3 {
  display: flex;
  align-items: center;
  gap: 0.4em;
  font-size: 1.0625rem;
}

dl {
  display: flex;
  flex: 1 1 16rem;
  justify-content: space-around;
  text-align: center;
}

dt {
  color: var(--text-soft);
  font-size: 0.8125rem;
}

dd b {
  font: 600 1.375rem / 1.1 var(--font-display);
}
</style>
