<script setup lang="ts">
import type { Component } from 'vue'
import Swords from '~icons/fluent-emoji-flat/crossed-swords'
import Fire from '~icons/fluent-emoji-flat/fire'
import Footprints from '~icons/fluent-emoji-flat/footprints'
import Magnet from '~icons/fluent-emoji-flat/magnet'
import Microphone from '~icons/fluent-emoji-flat/microphone'
import Shield from '~icons/fluent-emoji-flat/shield'
import type { BackstageCard } from '../../../engine/backstage-cards'
import { t } from '../i18n/i18n'

const LOOKS: Record<BackstageCard, { picture: Component; colour: string }> = {
  choreo: { picture: Footprints, colour: '#7ff0c8' },
  viral: { picture: Fire, colour: '#fff09a' },
  concert: { picture: Microphone, colour: '#ff9fd4' },
  poach: { picture: Magnet, colour: '#8fdcff' },
  bodyguard: { picture: Shield, colour: '#c9adff' },
  fanWar: { picture: Swords, colour: '#ffa877' },
}

/** `--pass` is the size of its picture. A `small` one shows no name, and a lanyard only if asked. */
defineProps<{ card: BackstageCard; small?: boolean; lanyard?: boolean; swings?: boolean }>()
</script>

<template>
  <span
    class="pass own-colours relative rigid"
    :class="{ small, swings }"
    :style="{ '--light': LOOKS[card].colour }"
    :data-card="card"
  >
    <svg v-if="lanyard || !small" class="lanyard" viewBox="0 0 40 20" aria-hidden="true">
      <path d="M7-4 20 13 33-4" fill="none" stroke="var(--light)" stroke-width="6" stroke-linejoin="round" />
      <path d="M16 10h8v4h-2v6h-4v-6h-2z" fill="#e9defc" stroke="#24104f" stroke-linejoin="round" />
    </svg>
    <span class="badge lit flex-stack gap-0">
      <component :is="LOOKS[card].picture" class="picture" aria-hidden="true" />
      <b :class="small ? 'visually-hidden' : 'display text-s text-centre'">{{ t(`backstage.cards.${card}.name`) }}</b>
    </span>
  </span>
</template>

<style scoped>
.pass {
  --size: var(--pass, 2.5em);
  display: inline-flex;
  flex-direction: column;
  align-items: center;
}

.lanyard {
  z-index: 1;
  width: var(--size);
  height: calc(var(--size) / 2);
  margin-bottom: calc(var(--size) / -6);
}

/* The dark bar is the slot that the lanyard is clipped to. */
.badge {
  flex: 1;
  align-items: center;
  width: min-content;
  min-width: calc(var(--size) * 1.7);
  overflow: hidden;
  border: calc(var(--size) / 16) solid var(--text);
  border-radius: calc(var(--size) / 4);
}

.badge::before {
  width: 30%;
  height: calc(var(--size) / 10);
  margin-block: calc(var(--size) / 14);
  border-radius: var(--radius-round);
  background: var(--ink);
  content: '';
}

.picture {
  width: var(--size);
  height: var(--size);
}

.display {
  display: grid;
  flex: 1;
  align-content: center;
  align-self: stretch;
  margin-top: var(--space-2xs);
  padding: var(--space-2xs) var(--space-xs);
  background: var(--ink);
  color: var(--text);
  line-height: 1;
}

.small .badge {
  min-width: 0;
  padding-bottom: calc(var(--size) / 10);
}

.swings {
  transform-origin: top;
  animation: swing 0.9s ease-out;
}

@keyframes swing {
  0% {
    opacity: 0;
    transform: translateY(-40%) rotate(40deg);
  }

  40% {
    opacity: 1;
    transform: rotate(-16deg);
  }

  70% {
    transform: rotate(7deg);
  }
}
</style>
