<script setup lang="ts">
import { computed, reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import IconClose from '~icons/ph/x-bold'
import { tileAt } from '../../../../engine/board/board'
import { n } from '../../../kit/i18n/numbers'
import { isolated, popsText, tileName } from '../../../kit/i18n/wording'
import { useMatch } from '../../../game/session/match-store'
import { anchor } from '../../../game/shown/anchors'
import { steady } from '../../../kit/ui/steady'
import { useTable } from '../../../game/shown/table'
import { type Exit, exitsOf } from '../../../game/shown/exit'

const { t } = useI18n()
const match = useMatch()
const { info, state, players } = useTable()
const closed = reactive(new Set<number>())

const mine = steady(() => players.value.flatMap((player, seat) => (player.mine ? seat : [])))
const unread = steady(() => mine.value.filter((seat) => state.value.players[seat]?.bankrupt && !closed.has(seat)))
/** At a shared screen, only the latest to go out. */
const exit = steady(() => {
  if (unread.value.length === 0 || !match.historyComplete) return null
  return exitsOf(match.history, info.players.length).findLast(({ seat }) => unread.value.includes(seat)) ?? null
})
const name = computed(() => isolated(info.players[exit.value?.seat ?? -1]?.name))

function why({ rent, soldUp, round }: Exit): string {
  if (!rent) return t('table.exit.resigned', { round: n(round) })
  return t(soldUp ? 'table.exit.soldUp' : 'table.exit.rent', {
    owner: isolated(info.players[rent.owner]?.name),
    tile: tileName(tileAt(info.board, rent.tile)),
    due: popsText(rent.due),
    had: n(rent.pops),
  })
}

function close(): void {
  unread.value.forEach((seat) => closed.add(seat))
  anchor('primary')?.focus()
}
</script>

<template>
  <section v-if="exit" class="exit" role="status" data-testid="exit">
    <p class="place">
      <b>{{ t(`table.exit.places.${exit.place}`) }}</b> {{ t('table.exit.of', { players: info.players.length }) }}
    </p>
    <div>
      <h3>
        {{ t(mine.length > 1 ? 'table.exit.named' : 'table.exit.you', { name }) }}
        <span v-if="exit.rent">{{ t('table.exit.short', { pops: popsText(exit.rent.due - exit.rent.pops) }) }}</span>
      </h3>
      <p>{{ why(exit) }}</p>
    </div>
    <button type="button" :aria-label="t('common.close')" @click="close"><IconClose aria-hidden="true" /></button>
  </section>
</template>

<style scoped>
.exit {
  display: grid;
  flex: none;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  padding: 0.4em 0 0.4em 0.4em;
  border-radius: 0.9em;
  background: var(--card);
  color: var(--ink);
  line-height: 1.2;
  overflow-wrap: anywhere;
}

p {
  font-size: max(0.75rem, 0.92em);
}

.place {
  display: grid;
  align-self: stretch;
  place-content: center;
  margin-right: 0.6em;
  padding: 0.3em 0.6em;
  border-radius: 0.6em;
  background: var(--holo);
  text-align: center;
}

b {
  font: 700 1.9em / 1 var(--font-display);
}

h3 {
  font-size: 1.2em;
}

h3 span {
  color: var(--ink-danger);
}

button {
  display: grid;
  align-self: start;
  place-items: center;
  width: 44px;
  height: 44px;
  margin: -0.4em 0 0 -8px;
  padding: 0;
  border: 0;
  border-radius: 0.9em;
  outline-color: var(--ink);
  outline-offset: -3px;
  background: none;
}
</style>
