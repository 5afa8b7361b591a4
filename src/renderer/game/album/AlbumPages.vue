<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconPrevious from '~icons/ph/caret-left-bold'
import IconNext from '~icons/ph/caret-right-bold'
import IconMissing from '~icons/ph/heart-bold'
import type { Collected } from '../../../engine/league/album'
import { nameKey } from '../../../engine/league/name-key'
import type { LineUp } from '../../../engine/league/summary'
import { groupColour } from '../../kit/art/group-colours'
import { boardName } from '../board-choice/board-name'
import { n } from '../../kit/i18n/numbers'
import AppButton from '../../kit/ui/AppButton.vue'
import FanCard from './FanCard.vue'
import { pagesOf } from './pages'

const { album, boards, first, sought } = defineProps<{
  album: readonly Collected[]
  boards: readonly LineUp[]
  /** The id of the board to open at. */
  first?: string
  /** The group on that page to open at. */
  sought?: string
}>()

const { t } = useI18n()
const pages = computed(() => pagesOf(album, boards))
const chosen = ref(first)
const place = computed(() =>
  Math.max(
    0,
    pages.value.findIndex(({ board }) => board.id === chosen.value),
  ),
)
const page = computed(() => pages.value[place.value])

const sleeves = useTemplateRef('sleeves')
function showSought(): void {
  const index = page.value?.sleeves.findIndex(({ group }) => sought && nameKey(group.name) === nameKey(sought)) ?? -1
  sleeves.value?.children[index]?.scrollIntoView({ block: 'nearest' })
}
// A dialog is shown only after its content has mounted.
onMounted(() => requestAnimationFrame(showSought))

function leaf(by: number): void {
  chosen.value = pages.value.at((place.value + by) % pages.value.length)?.board.id
}
</script>

<template>
  <section v-if="page" class="album" data-testid="album">
    <header>
      <AppButton icon :aria-label="t('league.album.previous')" @click="leaf(-1)"><IconPrevious /></AppButton>
      <div aria-live="polite">
        <h3>
          <bdi>{{ boardName(page.board.name) }}</bdi>
        </h3>
        <span class="bar"><span :style="{ width: `${(100 * page.filled) / page.sleeves.length}%` }" /></span>
        <p data-testid="album-progress">
          <template v-if="page.filled === page.sleeves.length">{{ t('league.album.complete') }}</template>
          <template v-else>{{ t('league.album.filled', { filled: page.filled, all: page.sleeves.length }) }}</template>
          · {{ t('league.album.page', { page: place + 1, pages: pages.length }) }}
        </p>
      </div>
      <AppButton icon :aria-label="t('league.album.next')" data-testid="album-next" @click="leaf(1)">
        <IconNext />
      </AppButton>
    </header>
    <ul ref="sleeves" :key="page.board.id">
      <li v-for="{ group, card } in page.sleeves" :key="group.name" :data-testid="card ? 'have' : 'missing'">
        <template v-if="card">
          <FanCard :card />
          <strong v-if="card.copies > 1">×{{ n(card.copies) }}</strong>
        </template>
        <p v-else class="sleeve" :style="{ '--colour': groupColour(group.colour) }">
          <IconMissing aria-hidden="true" />
          <bdi>{{ group.name }}</bdi>
          <span class="visually-hidden">{{ t('league.album.missing') }}</span>
        </p>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.album {
  /* The least width holds BOYNEXTDOOR on one line. */
  --card-width: clamp(5.5rem, (100vw - 5.5rem) / 3, 6.5rem);
  padding: 0.625rem 0.375rem 1rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: radial-gradient(#ffffff14 1.5px, #fff0 2px) 0 0 / 18px 18px var(--well);
}

header {
  display: grid;
  grid-template-columns: auto minmax(0, 20rem) auto;
  align-items: center;
  justify-content: center;
  gap: 0.625rem;
  margin-bottom: 1rem;
  text-align: center;
}

h3 {
  font-size: 1.25rem;
  overflow-wrap: anywhere;
}

header p {
  color: var(--text-soft);
  font-size: 0.8125rem;
}

.bar,
.bar span {
  display: block;
  height: 0.5rem;
  border-radius: 0.25rem;
}

.bar {
  margin-block: 0.3rem;
  background: var(--panel-raised);
}

.bar span {
  background: var(--holo);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, var(--card-width));
  justify-content: center;
  gap: 0.75rem 0.5rem;
  padding: 0;
  list-style: none;
  animation: leaf 0.25s ease-out;
}

li {
  position: relative;
}

strong {
  position: absolute;
  top: -0.3rem;
  right: -0.2rem;
  padding: 0 0.4em;
  border: 2px solid #fff;
  border-radius: 1em;
  background: var(--gold);
  color: var(--ink);
  font: 700 0.8125rem var(--font-display);
}

.sleeve {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  place-items: center;
  height: calc(var(--card-width) * 1.5);
  padding: 0.25rem 0 0.75rem;
  border: 1px solid #ffffff30;
  border-radius: 0.6rem;
  background: linear-gradient(125deg, #ffffff17 35%, #ffffff08 35.5%), var(--well);
  color: var(--text-soft);
  font: 500 0.75rem / 1.1 var(--font-display);
  letter-spacing: -0.03em;
  text-align: center;
  overflow-wrap: anywhere;
}

.sleeve svg {
  color: var(--colour);
  font-size: 1.5rem;
  opacity: 0.6;
}

@keyframes leaf {
  from {
    opacity: 0;
  }
}
</style>
