<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconSeal from '~icons/ph/star-four-fill'
import TokenArt from '../../kit/art/TokenArt.vue'
import AppButton from '../../kit/ui/AppButton.vue'
import { wordedAwards } from './award-words'
import PlayerNames from './PlayerNames.vue'
import { useReveal } from './reveal'
import type { ShownGame } from './shown-game'

const { game } = defineProps<{ game: ShownGame }>()

const { t } = useI18n()
const awards = computed(() => wordedAwards(game))
const { revealed, revealAll } = useReveal(game.players, () => awards.value.length)
</script>

<template>
  <section data-testid="awards">
    <header>
      <h2>{{ t('finale.awards.title') }}</h2>
      <AppButton size="small" :class="{ spent: revealed >= awards.length }" data-testid="all-awards" @click="revealAll">
        {{ t('finale.awards.showAll') }}
      </AppButton>
    </header>
    <ul>
      <li
        v-for="({ icon, name, winners, detail }, index) in awards"
        :key="index"
        :class="{ sealed: index >= revealed }"
      >
        <IconSeal v-if="index >= revealed" class="seal" aria-hidden="true" />
        <h3><component :is="icon" aria-hidden="true" />{{ name }}</h3>
        <p class="who">
          <TokenArt v-for="{ id, token } in winners" :key="id" :token />
          <span><PlayerNames :players="winners" :seats="[...winners.keys()]" /></span>
        </p>
        <p class="detail">{{ detail }}</p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  container-type: inline-size;
}

header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5em;
  margin-bottom: 0.375rem;
}

/* It keeps its room, so that the shelf does not jump. */
.spent {
  visibility: hidden;
}

header button {
  flex: none;
  font-size: 0.9375em;
}

h2 {
  padding: 0.15em 0.6em;
  border-radius: 1em;
  background: var(--well);
  font-size: 1.25em;
}

ul {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5em;
  padding: 0;
  list-style: none;
}

@container (min-width: 32rem) {
  ul {
    grid-template-columns: repeat(var(--award-columns, 3), minmax(0, 1fr));
  }
}

li {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.125em;
  padding-bottom: 0.5em;
  border: 3px solid var(--card);
  border-radius: var(--radius);
  background: var(--card);
  box-shadow: 0 6px 16px #08021c66;
  color: var(--ink);
  overflow-wrap: anywhere;
}

li:not(.sealed) {
  animation: turn-up 0.5s var(--spring);
}

.sealed {
  border-color: var(--line-strong);
  background: linear-gradient(160deg, #7648e0, var(--panel));
}

.sealed > :not(.seal) {
  visibility: hidden;
}

.seal {
  position: absolute;
  inset: 0;
  margin: auto;
  color: var(--gold);
  font-size: 2.2em;
}

h3 {
  display: flex;
  align-items: center;
  gap: 0.35em;
  margin-bottom: 0.125em;
  padding: 0.3em 0.45em;
  border-radius: 13px 13px 4px 4px;
  background: var(--holo);
  font-size: 0.9375em;
}

h3 svg {
  font-size: 1.2em;
}

p {
  padding-inline: 0.5rem;
}

.who {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  font: 600 1.0625em/1.15 var(--font-display);
}

.who svg {
  font-size: 1.75em;
}

.who span {
  flex: 1 1 5.5em;
  margin-left: 0.25em;
}

.detail {
  color: var(--ink-soft);
  font-size: var(--small-print, 0.8125em);
  font-weight: 700;
  line-height: 1.25;
}

@keyframes turn-up {
  from {
    transform: perspective(40em) rotateY(90deg) scale(1.25);
  }
}
</style>
