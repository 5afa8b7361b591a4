<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { type Board, deckSchema } from '../../../engine/board/board'
import type { HouseRules } from '../../../engine/house-rules'
import CardArt from '../../kit/art/CardArt.vue'
import TileArt from '../../kit/art/TileArt.vue'
import { useSettings } from '../../kit/settings/settings'
import { effectText } from './effect-text'
import EntryGrid from './EntryGrid.vue'

defineProps<{ board: Board; rules: HouseRules }>()

const { t } = useI18n()
const settings = useSettings()
</script>

<template>
  <p>{{ t('rules.cardsIntro') }}</p>
  <p class="ruling">
    <strong>{{ t('rules.ruling') }}</strong> {{ t('rules.cardsRuling') }}
  </p>
  <template v-for="deck in deckSchema.options" :key="deck">
    <h3>
      <TileArt :kind="deck" />{{ t('rules.deck', { deck: t(`common.tiles.${deck}`), cards: board[deck].length }) }}
    </h3>
    <EntryGrid narrowest="16rem">
      <li v-for="card in board[deck]" :key="card.id">
        <CardArt :deck :card />
        <div>
          <h4>
            <bdi>{{ card.title[settings.cardLanguage] }}</bdi>
          </h4>
          <p class="story">
            <bdi>{{ card.text[settings.cardLanguage] }}</bdi>
          </p>
          <p class="effect">{{ effectText(card.effect, board, rules) }}</p>
        </div>
      </li>
    </EntryGrid>
  </template>
</template>

<style scoped>
.ruling {
  color: var(--text-soft);
}

.ruling strong {
  color: var(--accent);
}

h3 {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  font-size: 1.25rem;
}

h3 svg {
  font-size: 2.25rem;
}

li {
  display: flex;
  align-items: center;
  gap: 0.625rem;
  padding: 0.75rem;
  border-radius: var(--radius);
  background: var(--card);
  color: var(--ink);
  font-size: 0.875rem;
  overflow-wrap: anywhere;
}

li > svg {
  font-size: 4.25rem;
}

h4 {
  font-size: 1.0625rem;
}

.story {
  margin-block: 0.125rem;
  color: var(--ink-soft);
  line-height: 1.25;
}

.effect {
  font-weight: 800;
}
</style>
