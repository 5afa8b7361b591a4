<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchPostEffect } from 'vue'
import IconTrophy from '~icons/fluent-emoji-flat/trophy'
import IconBack from '~icons/ph/arrow-left-bold'
import type { Famed } from '../../../protocol/league-view'
import { n, t } from '../../kit/i18n/i18n'
import IconButton from '../../kit/ui/IconButton.vue'
import OfflineNote from '../../kit/ui/OfflineNote.vue'
import { useOwnHost } from '../../game/session/own-host'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import { useLayout } from '../../kit/ui/layout'
import ChangeList from './ChangeList.vue'
import FameCard from './FameCard.vue'
import { useHall } from './hall'
import PersonPage from './PersonPage.vue'
import RecordShelf from './RecordShelf.vue'

defineEmits<{ close: [] }>()

const PEOPLE_AT_A_TIME = 24

const ownHost = useOwnHost()
const hall = useHall()
const { layout } = useLayout()
const heading = useTemplateRef('heading')
const shown = ref(PEOPLE_AT_A_TIME)
const openName = ref<string | null>(null)

const people = computed(() => hall.value?.people ?? [])
const opened = computed(() => people.value.find(({ name }) => name === openName.value))

/** Equal wins share a place. */
function placeOf({ wins }: Famed): number | null {
  return wins > 0 ? 1 + people.value.findIndex((other) => other.wins === wins) : null
}

// Or the page of someone who was removed or renamed would open again when that is undone.
watch(opened, (person) => person || (openName.value = null))
watchPostEffect(() => heading.value?.focus())
</script>

<template>
  <main class="hall flex-stack gap-xl" data-testid="hall">
    <header class="text-centre">
      <IconButton :icon="IconBack" :label="t('common.back')" data-testid="close-hall" @press="$emit('close')" />
      <div>
        <h1 ref="heading" class="marquee text-bold" tabindex="-1">{{ t('start.hall') }}</h1>
        <p class="soft" role="status">
          <template v-if="!hall">{{ t('league.hall.loading') }}</template>
          <template v-else-if="hall.counting">{{ t('league.hall.counting', { count: n(hall.games) }) }}</template>
          <template v-else-if="hall.games">{{ t('league.hall.games', { count: n(hall.games) }, hall.games) }}</template>
        </p>
      </div>
    </header>
    <OfflineNote :offline="!ownHost.connected" />

    <template v-if="people.length > 0">
      <ol class="bare cluster justify-centre" :class="{ podium: layout === 'laptop' }">
        <li v-for="person in people.slice(0, shown)" :key="person.name">
          <FameCard :person :place="placeOf(person)" @click="openName = person.name" />
        </li>
      </ol>
      <AppButton v-if="people.length > shown" class="more" @click="shown += PEOPLE_AT_A_TIME">
        {{ t('league.hall.more', { count: n(people.length - shown) }) }}
      </AppButton>
      <RecordShelf :people with-holders />
    </template>
    <section v-else-if="hall && !hall.counting" class="panel empty centred">
      <IconTrophy class="text-6xl" aria-hidden="true" />
      <h2>{{ t('league.hall.emptyTitle') }}</h2>
      <p class="soft">{{ t('league.hall.empty') }}</p>
    </section>

    <ChangeList v-if="hall?.changes.length" :changes="hall.changes" />
    <details v-if="hall?.unreadable.length" class="panel wraps" data-testid="hall-unreadable">
      <summary>{{ t('league.hall.unreadable', { count: n(hall.unreadable.length) }, hall.unreadable.length) }}</summary>
      <p v-for="{ file, problem } in hall.unreadable" :key="file">{{ file }}: {{ t(`league.hall.${problem}`) }}</p>
    </details>

    <AppDialog :open="!!opened" :title="opened?.name ?? ''" size="large" @update:open="openName = null">
      <PersonPage v-if="opened && hall" :person="opened" :hall />
    </AppDialog>
  </main>
</template>

<style scoped>
.hall {
  width: min(76rem, 100%);
  margin-inline: auto;
  padding: var(--space-l) clamp(0.875rem, 3vw, 2rem) var(--space-3xl);
}

header {
  display: grid;
  grid-template-columns: var(--target) minmax(0, 1fr) var(--target);
  align-items: start;
}

h1 {
  font-size: clamp(2rem, min(8vw, 7vh), 4rem);
}

ol {
  align-items: stretch;
  gap: var(--space-xl) var(--space-l);
  margin-block: auto;
}

li {
  width: min(10.25em, 50% - var(--space-s));
}

.more {
  align-self: center;
}

.empty {
  max-width: 28em;
  margin: auto;
}

/* The first three stand as on a podium, and the rest below. */
.podium li {
  font-size: var(--text-s);
}

.podium li:nth-child(-n + 3) {
  order: -2;
  align-self: end;
  font-size: var(--text-l);
}

.podium li:first-child {
  margin-inline: var(--space-m);
  font-size: var(--text-xl);
}

.podium li:nth-child(2) {
  order: -3;
}

.podium:has(li:nth-child(4))::before {
  order: -1;
  width: 100%;
  margin-block: -0.5em;
  content: '';
}
</style>
