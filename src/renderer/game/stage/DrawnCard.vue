<script setup lang="ts">
import { computed } from 'vue'
import type { EventOf } from '../../../engine/events'
import CardArt from '../../kit/art/CardArt.vue'
import TileArt from '../../kit/art/TileArt.vue'
import { DECK_INKS, TILE_GROUNDS } from '../../kit/art/tile-grounds'
import TokenArt from '../../kit/art/TokenArt.vue'
import { effectText } from '../rule-book/effect-text'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import { drawnCard } from '../log/log-text'
import { callNames } from '../shown/call-names'
import { useTable } from '../shown/table'

/** The share of its beat that the card takes to turn over. The rest is for reading. */
const FLIP_SHARE = 0.3

/** `brief`: the card says who drew it, by a short name, and leaves the deck to its colour. */
const { drawn } = defineProps<{ drawn: EventOf<'cardDrawn'>; size: 'small' | 'medium' | 'large'; brief?: boolean }>()
const settings = useSettings()
const { info, players, motion } = useTable()

const card = computed(() => drawnCard(info.board, drawn))
const player = computed(() => players.value[drawn.seat])
const shortNames = computed(() => callNames(info.players))
const flipMs = computed(() => (motion.value?.event.type === 'cardDrawn' ? motion.value.ms * FLIP_SHARE : null))
</script>

<template>
  <div
    v-if="card"
    class="drawn"
    :class="[size, { flipping: flipMs }]"
    :style="{ '--flip': `${flipMs ?? 0}ms`, '--deck': TILE_GROUNDS[drawn.deck] }"
    data-testid="drawn-card"
  >
    <div class="front paper inline">
      <div class="picture centred own-colours"><CardArt :deck="drawn.deck" :card /></div>
      <div class="words stack gap-2xs wraps">
        <p v-if="player" class="deck inline gap-xs text-s ink-soft heavy">
          <TokenArt class="text-xl" :token="player.token" />
          <bdi v-if="brief">{{ shortNames[drawn.seat] }}</bdi>
          <span v-else
            ><bdi>{{ player.name }}</bdi> · {{ t(`common.tiles.${drawn.deck}`) }}</span
          >
        </p>
        <p class="display text-l">{{ card.title[settings.cardLanguage] }}</p>
        <p v-if="size !== 'small'" class="story text-s ink-soft">{{ card.text[settings.cardLanguage] }}</p>
        <p class="effect heavy" :style="{ color: DECK_INKS[drawn.deck] }">
          {{ effectText(card.effect, info.board, info.rules) }}
        </p>
      </div>
    </div>
    <div v-if="flipMs" class="back cover centred"><TileArt :kind="drawn.deck" /></div>
  </div>
</template>

<style scoped>
.drawn {
  position: relative;
  min-width: 0;
}

.front,
.back {
  padding: var(--space-s);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
  line-height: 1.15;
  backface-visibility: hidden;
}

.picture,
.back {
  align-self: stretch;
  background: var(--deck);
  font-size: var(--text-5xl);
}

.picture {
  padding: 0.1em;
  border-radius: var(--radius-small);
}

.small .picture {
  font-size: var(--text-3xl);
}

.back {
  --from: 0deg;
  --to: 180deg;
  padding: 0;
  border: 4px solid;
}

.large .front {
  flex-direction: column;
  height: 100%;
  text-align: center;
}

.large .picture {
  position: relative;
  flex: 1 1 0;
  min-height: 0;
}

.large .picture svg {
  position: absolute;
  width: 92%;
  height: 92%;
}

.large .deck {
  justify-content: center;
}

.flipping > * {
  animation: turn-over var(--flip) ease-in-out both;
}

@keyframes turn-over {
  from {
    transform: perspective(800px) scale(0.6) rotateY(var(--from, -180deg));
  }

  to {
    transform: perspective(800px) scale(1) rotateY(var(--to, 0deg));
  }
}
</style>
