<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Board, Card, Deck } from '../../../../engine/board/board'
import CardArt from '../../../kit/art/CardArt.vue'
import { effectText } from '../../../game/rule-book/effect-text'
import { useSettings } from '../../../kit/settings/settings'

defineProps<{ deck: Deck; card: Card; board: Board }>()

const { t } = useI18n()
const settings = useSettings()
</script>

<template>
  <div class="card-preview">
    <p class="deck">{{ t(`common.tiles.${deck}`) }}</p>
    <CardArt class="art" :deck :card />
    <h2>
      <bdi>{{ card.title[settings.cardLanguage] }}</bdi>
    </h2>
    <p>
      <bdi>{{ card.text[settings.cardLanguage] }}</bdi>
    </p>
    <p class="effect">{{ effectText(card.effect, board) }}</p>
  </div>
</template>

<style scoped>
.card-preview {
  display: grid;
  justify-items: center;
  gap: 0.4em;
  width: min(100%, 26em);
  padding: 0.8em 1.2em 1.1em;
  border: 0.35em solid var(--card);
  border-radius: 1.2em;
  background: var(--holo) var(--card);
  box-shadow: var(--shadow);
  color: var(--ink);
  overflow-wrap: anywhere;
  text-align: center;
  transform: rotate(1.5deg);
}

.deck {
  font-family: var(--font-display);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.art {
  font-size: 5.5em;
}

h2 {
  font-size: 1.7em;
}

.effect {
  padding: 0.3em 0.9em;
  border-radius: 1em;
  background: var(--ink);
  color: #fff;
  font-weight: 800;
}
</style>
