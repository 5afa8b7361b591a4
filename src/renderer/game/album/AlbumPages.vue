<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import IconPrevious from '~icons/ph/caret-left-bold'
import IconNext from '~icons/ph/caret-right-bold'
import IconMissing from '~icons/ph/heart-bold'
import type { Collected } from '../../../engine/league/album'
import { nameKey } from '../../../engine/league/name-key'
import type { LineUp } from '../../../engine/league/summary'
import { groupColour } from '../../kit/art/group-colours'
import { boardName } from '../board-choice/board-name'
import { t } from '../../kit/i18n/i18n'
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

const pages = computed(() => pagesOf(album, boards))
const chosen = ref(first ?? '')
const ids = computed(() => pages.value.map(({ board }) => board.id))
const place = computed(() => Math.max(0, ids.value.indexOf(chosen.value)))
const page = computed(() => pages.value[place.value])

const sleeves = useTemplateRef('sleeves')
function showSought(): void {
  const index = page.value?.sleeves.findIndex(({ group }) => sought && nameKey(group.name) === nameKey(sought)) ?? -1
  sleeves.value?.children[index]?.scrollIntoView({ block: 'nearest' })
}
// A dialog is shown only after its content has mounted.
onMounted(() => requestAnimationFrame(showSought))

function leaf(by: number): void {
  chosen.value = ids.value.at((place.value + by) % ids.value.length) ?? ''
}
</script>

<template>
  <section v-if="page" class="album stack gap-xl rounded text-centre" data-testid="album">
    <header class="inline justify-centre">
      <AppButton icon :aria-label="t('league.album.previous')" @click="leaf(-1)"><IconPrevious /></AppButton>
      <div class="title grow stack gap-xs" aria-live="polite">
        <h3 class="wraps">
          <bdi>{{ boardName(page.board.name) }}</bdi>
        </h3>
        <span class="bar own-colours" :style="{ backgroundSize: `${(100 * page.filled) / page.sleeves.length}%` }" />
        <p class="fine-print" data-testid="album-progress">
          <template v-if="page.filled === page.sleeves.length">{{ t('league.album.complete') }}</template>
          <template v-else>{{ t('league.album.filled', { filled: page.filled, all: page.sleeves.length }) }}</template>
          · {{ t('league.album.page', { page: place + 1, pages: pages.length }) }}
        </p>
      </div>
      <AppButton icon :aria-label="t('league.album.next')" data-testid="album-next" @click="leaf(1)">
        <IconNext />
      </AppButton>
    </header>
    <ul ref="sleeves" :key="page.board.id" class="bare justify-centre">
      <li v-for="{ group, card } in page.sleeves" :key="group.name" :data-testid="card ? 'have' : 'missing'">
        <FanCard v-if="card" :card :copies="card.copies" />
        <p
          v-else
          class="sleeve soft display wraps text-xs text-medium relative"
          :style="{ '--colour': groupColour(group.colour) }"
        >
          <IconMissing class="text-2xl" aria-hidden="true" />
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
  padding: var(--space-l) var(--space-s);
  border: 1px solid var(--line);
  background: radial-gradient(var(--glass) 1.5px, transparent 2px) 0 0 / 18px 18px var(--well);
}

.title {
  max-width: 20em;
}

.bar {
  height: 0.5em;
  border-radius: var(--radius-round);
  background: var(--holo) no-repeat var(--panel-raised);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, var(--card-width));
  gap: var(--space-l) var(--space-m);
  animation: fade-in 0.25s ease-out;
}

.sleeve {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  place-items: center;
  height: calc(var(--card-width) * 1.5);
  padding-bottom: var(--space-xl);
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  background: linear-gradient(125deg, var(--glass) 35%, transparent 35.5%) var(--well);
  letter-spacing: -0.03em;
}

.sleeve svg {
  color: var(--colour);
  opacity: 0.6;
}
</style>
