<script setup lang="ts">
import type { Board, Card, Deck } from '../../../../engine/board/board'
import CardArt from '../../../kit/art/CardArt.vue'
import { effectText } from '../../../game/rule-book/effect-text'
import { t } from '../../../kit/i18n/i18n'
import { useSettings } from '../../../kit/settings/settings'

defineProps<{ deck: Deck; card: Card; board: Board }>()

const settings = useSettings()
</script>

<template>
  <div class="card-preview paper centred wraps">
    <p class="deck display">{{ t(`common.tiles.${deck}`) }}</p>
    <CardArt class="text-6xl" :deck :card />
    <h2 class="text-2xl">
      <bdi>{{ card.title[settings.cardLanguage] }}</bdi>
    </h2>
    <p>
      <bdi>{{ card.text[settings.cardLanguage] }}</bdi>
    </p>
    <p class="pill text-white">{{ effectText(card.effect, board) }}</p>
  </div>
</template>

<style scoped>
.card-preview {
  width: min(100%, 26em);
  padding: var(--space-xl);
  border: 0.35em solid var(--card);
  background: var(--holo) var(--card);
  box-shadow: var(--shadow);
  transform: rotate(1.5deg);
}

.deck {
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
</style>
