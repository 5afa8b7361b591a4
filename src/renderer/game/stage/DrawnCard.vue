<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { EventOf } from '../../../engine/events'
import CardArt from '../../kit/art/CardArt.vue'
import TileArt from '../../kit/art/TileArt.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { effectText } from '../rule-book/effect-text'
import { useSettings } from '../../kit/settings/settings'
import { drawnCard } from '../log/log-text'
import { callNames } from '../shown/call-names'
import { useTable } from '../shown/table'

/** The share of its beat that the card takes to turn over. The rest is for reading. */
const FLIP_SHARE = 0.3

/** `brief`: the card says who drew it, by a short name, and leaves the deck to its colour. */
const { drawn } = defineProps<{ drawn: EventOf<'cardDrawn'>; size: 'small' | 'medium' | 'large'; brief?: boolean }>()
const { t } = useI18n()
const settings = useSettings()
const { info, players, motion } = useTable()

const card = computed(() => drawnCard(info.board, drawn))
const player = computed(() => players.value[drawn.seat])
const shortNames = callNames(info.players)
const flipMs = computed(() => (motion.value?.event.type === 'cardDrawn' ? motion.value.ms * FLIP_SHARE : null))
</script>

<template>
  <div
    v-if="card"
    class="drawn"
    :class="[drawn.deck, size, { flipping: flipMs }]"
    :style="{ '--flip': `${flipMs ?? 0}ms` }"
    data-testid="drawn-card"
  >
    <div class="front">
      <div class="picture"><CardArt :deck="drawn.deck" :card /></div>
      <div class="words">
        <p v-if="player" class="deck">
          <TokenArt :token="player.token" />
          <bdi v-if="brief">{{ shortNames[drawn.seat] }}</bdi>
          <span v-else
            ><bdi>{{ player.name }}</bdi> · {{ t(`common.tiles.${drawn.deck}`) }}</span
          >
        </p>
        <p class="title">{{ card.title[settings.cardLanguage] }}</p>
        <p v-if="size !== 'small'" class="story">{{ card.text[settings.cardLanguage] }}</p>
        <p class="effect">{{ effectText(card.effect, info.board, info.rules) }}</p>
      </div>
    </div>
    <div v-if="flipMs" class="back"><TileArt :kind="drawn.deck" /></div>
  </div>
</template>

<style scoped>
.drawn {
  --deck: linear-gradient(160deg, #4f9bff, #2a35a8);
  --strong: #2a35a8;
  position: relative;
  min-width: 0;
}

.luck {
  --deck: linear-gradient(160deg, #f05aae, #7d1a70);
  --strong: #a3126a;
}

.front,
.back {
  border-radius: 0.9em;
  box-shadow: 0 0.3em 0.9em #08021c80;
  backface-visibility: hidden;
}

.front {
  display: flex;
  gap: 0.7em;
  padding: 0.4em 0.8em 0.4em 0.4em;
  background: var(--card);
  color: var(--ink);
  line-height: 1.15;
}

.picture,
.back {
  display: grid;
  place-items: center;
  background: var(--deck);
}

.picture {
  padding: 0.12em;
  border-radius: 0.14em;
  font-size: 4.2em;
}

.back {
  position: absolute;
  inset: 0;
  border: 0.3em solid #fff;
}

.back svg {
  font-size: 3.5em;
}

.words {
  display: grid;
  align-content: center;
  gap: 0.15em;
  padding-block: 0.15em;
  overflow-wrap: anywhere;
}

.deck,
.story {
  color: var(--ink-soft);
  font-size: max(12px, 0.85em);
}

.deck {
  display: flex;
  align-items: center;
  gap: 0.3em;
  font-weight: 800;
}

.deck svg {
  font-size: 1.4em;
}

.title {
  font: 600 1.25em / 1.05 var(--font-display);
}

.effect {
  color: var(--strong);
  font-weight: 800;
}

.small .front {
  gap: 0.4em;
  padding: 0.3em 0.5em 0.3em 0.3em;
}

.small .picture {
  font-size: 2.4em;
}

.small .title {
  font-size: 1.08em;
}

.large .front {
  flex-direction: column;
  gap: 0.25em;
  height: 100%;
  padding: 0.45em;
  text-align: center;
}

.large .picture {
  position: relative;
  flex: 1 1 0;
  min-height: 0;
  padding: 0;
}

.large .picture svg {
  position: absolute;
  width: 92%;
  height: 92%;
}

.large .deck {
  justify-content: center;
}

.flipping .front {
  animation: turn-up var(--flip) ease-in-out both;
}

.flipping .back {
  animation: turn-down var(--flip) ease-in-out both;
}

@keyframes turn-up {
  from {
    transform: perspective(50em) scale(0.6) rotateY(-180deg);
  }

  to {
    transform: perspective(50em) scale(1) rotateY(0);
  }
}

@keyframes turn-down {
  from {
    transform: perspective(50em) scale(0.6) rotateY(0);
  }

  to {
    transform: perspective(50em) scale(1) rotateY(180deg);
  }
}
</style>
