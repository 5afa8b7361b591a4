<script setup lang="ts">
import { computed } from 'vue'
import IconSeal from '~icons/ph/star-four-fill'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { wordedAwards } from './award-words'
import PlayerNames from './PlayerNames.vue'
import { useReveal } from './reveal'
import type { ShownGame } from './shown-game'

const { game } = defineProps<{ game: ShownGame }>()

const awards = computed(() => wordedAwards(game))
const { revealed, revealAll } = useReveal(game.players, () => awards.value.length)
</script>

<template>
  <section class="stack gap-s" data-testid="awards">
    <header class="inline spread">
      <h2 class="pill text-l">{{ t('finale.awards.title') }}</h2>
      <AppButton
        size="small"
        class="when-awake rigid"
        :class="{ spent: revealed >= awards.length }"
        data-testid="all-awards"
        @click="revealAll"
      >
        {{ t('finale.awards.showAll') }}
      </AppButton>
    </header>
    <ul class="auto-grid bare">
      <li
        v-for="({ icon, name, winners, detail }, index) in awards"
        :key="index"
        class="stack gap-2xs relative paper wraps"
        :class="{ sealed: index >= revealed }"
      >
        <IconSeal v-if="index >= revealed" class="seal cover text-gold text-3xl" aria-hidden="true" />
        <h3 class="inline gap-s lit text-s"><component :is="icon" aria-hidden="true" />{{ name }}</h3>
        <p class="who cluster gap-0 display">
          <TokenArt v-for="{ id, token } in winners" :key="id" class="text-2xl" :token />
          <span><PlayerNames :players="winners" /></span>
        </p>
        <p class="detail ink-soft">{{ detail }}</p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
/* It keeps its room, so that the shelf does not jump. */
.spent,
.sealed > :not(.seal) {
  visibility: hidden;
}

ul {
  --column: var(--award-width, clamp(30%, 10.5em, 45%));
}

li {
  padding-bottom: var(--space-s);
  border: 3px solid var(--card);
  box-shadow: var(--shadow);
}

li:not(.sealed) {
  animation: turn-up 0.5s var(--spring);
}

.sealed {
  border-color: var(--line-strong);
  background: var(--face-secondary);
}

.seal {
  margin: auto;
}

h3 {
  --light: var(--holo);
  padding: var(--space-xs) var(--space-m);
  border-radius: 13px 13px 4px 4px;
}

p {
  padding-inline: var(--space-m);
}

.who span {
  flex: 1 1 5em;
  margin-left: var(--space-xs);
}

.detail {
  font: 700 var(--text-xs) / 1.25 var(--font-text);
}

@keyframes turn-up {
  from {
    transform: perspective(40em) rotateY(90deg) scale(1.25);
  }
}
</style>
