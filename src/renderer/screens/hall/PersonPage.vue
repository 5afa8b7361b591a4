<script setup lang="ts">
import IconBot from '~icons/fluent-emoji-flat/robot'
import { BOT_LEVELS } from '../../../engine/bots/levels'
import type { HostMessageOf } from '../../../protocol/host-messages'
import type { Famed } from '../../../protocol/league-view'
import AlbumPages from '../../game/album/AlbumPages.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import PersonTools from './PersonTools.vue'
import RecordShelf from './RecordShelf.vue'

defineProps<{ person: Famed; hall: HostMessageOf<'hall'> }>()
</script>

<template>
  <div class="stack gap-l" data-testid="person">
    <div class="cluster gap-l">
      <TokenArt class="text-5xl" :token="person.token" />
      <p class="score soft">
        <b class="display text-gold text-2xl">{{ t('league.wins', { count: n(person.wins) }, person.wins) }}</b>
        {{ t('league.hall.inGames', { count: n(person.games) }, person.games) }}
        <small v-if="person.streak > 1" class="block text-accent">{{
          t('league.person.onStreak', { count: n(person.streak) })
        }}</small>
      </p>
      <PersonTools :person :people="hall.people" />
    </div>
    <RecordShelf :people="[person]" />
    <section class="cluster well" data-testid="solo-score">
      <h3 class="inline field-name"><IconBot aria-hidden="true" />{{ t('league.person.solo') }}</h3>
      <dl class="inline text-centre">
        <div v-for="level in BOT_LEVELS" :key="level">
          <dt class="fine-print">{{ t(`league.person.levels.${level}`) }}</dt>
          <dd class="display text-xl">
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
.score {
  flex: 1 1 9em;
  line-height: 1.2;
}

dl {
  flex: 1 1 16em;
  justify-content: space-around;
}
</style>
