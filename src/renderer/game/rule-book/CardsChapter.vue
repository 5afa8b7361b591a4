<script setup lang="ts">
import { type Board, deckSchema } from '../../../engine/board/board'
import type { HouseRules } from '../../../engine/house-rules'
import CardArt from '../../kit/art/CardArt.vue'
import TileArt from '../../kit/art/TileArt.vue'
import { t } from '../../kit/i18n/i18n'
import { listText } from '../../kit/i18n/wording'
import { useSettings } from '../../kit/settings/settings'
import BackstageCards from './BackstageCards.vue'
import { effectText } from './effect-text'
import RulingNote from './RulingNote.vue'

defineProps<{ board: Board; rules: HouseRules }>()

const settings = useSettings()
</script>

<template>
  <template v-if="rules.backstage">
    <BackstageCards />
    <h3>{{ listText(deckSchema.options.map((deck) => t(`common.tiles.${deck}`))) }}</h3>
  </template>
  <p>{{ t('rules.cardsIntro') }}</p>
  <RulingNote>{{ t('rules.cardsRuling') }}</RulingNote>
  <template v-for="deck in deckSchema.options" :key="deck">
    <h3 class="inline">
      <TileArt class="text-2xl" :kind="deck" />{{
        t('rules.deck', { deck: t(`common.tiles.${deck}`), cards: board[deck].length })
      }}
    </h3>
    <ol class="bare auto-grid gap-l">
      <li v-for="card in board[deck]" :key="card.id" class="paper inline gap-l wraps text-s">
        <CardArt class="text-5xl" :deck :card />
        <div>
          <h4 class="text-l">
            <bdi>{{ card.title[settings.cardLanguage] }}</bdi>
          </h4>
          <p class="story ink-soft">
            <bdi>{{ card.text[settings.cardLanguage] }}</bdi>
          </p>
          <p class="heavy">{{ effectText(card.effect, board, rules) }}</p>
        </div>
      </li>
    </ol>
  </template>
</template>

<style scoped>
li {
  padding: var(--space-l);
}

.story {
  line-height: 1.25;
}
</style>
