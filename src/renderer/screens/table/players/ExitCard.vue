<script setup lang="ts">
import { computed } from 'vue'
import IconClose from '~icons/ph/x-bold'
import { tileAt } from '../../../../engine/board/board'
import { n, t } from '../../../kit/i18n/i18n'
import { isolated, popsText, tileName } from '../../../kit/i18n/wording'
import { useDismissed } from '../../../game/session/dismissed'
import { useMatch } from '../../../game/session/match-store'
import { anchor } from '../../../game/shown/anchors'
import IconButton from '../../../kit/ui/IconButton.vue'
import { steady } from '../../../kit/ui/steady'
import { useTable } from '../../../game/shown/table'
import { type Exit, exitsOf } from '../../../game/shown/exit'

const match = useMatch()
const { info, state, players } = useTable()
const dismissed = useDismissed()

const mine = steady(() => players.value.flatMap((player, seat) => (player.mine ? seat : [])))
const unread = steady(() =>
  mine.value.filter((seat) => state.value.players[seat]?.bankrupt && !dismissed.has(`exit ${seat}`)),
)
/** At a shared screen, only the latest to go out. */
const exit = steady(() => {
  if (unread.value.length === 0 || !match.historyComplete) return null
  return exitsOf(match.history, info.players.length).findLast(({ seat }) => unread.value.includes(seat)) ?? null
})
const name = computed(() => isolated(info.players[exit.value?.seat ?? -1]?.name))

function why({ rent, soldUp, round, takenOut }: Exit): string {
  if (!rent) return t(takenOut ? 'table.exit.takenOut' : 'table.exit.resigned', { round: n(round) })
  return t(soldUp ? 'table.exit.soldUp' : 'table.exit.rent', {
    owner: isolated(info.players[rent.owner]?.name),
    tile: tileName(tileAt(info.board, rent.tile)),
    due: popsText(rent.due),
    had: n(rent.pops),
  })
}

function close(): void {
  unread.value.forEach((seat) => dismissed.add(`exit ${seat}`))
  anchor('primary')?.focus()
}
</script>

<template>
  <section v-if="exit" class="exit paper inline wraps" role="status" data-testid="exit">
    <p class="place centred gap-2xs text-s">
      <b class="display text-3xl">{{ t(`table.exit.places.${exit.place}`) }}</b>
      {{ t('table.exit.of', { players: info.players.length }) }}
    </p>
    <div class="grow">
      <h3 class="text-l">
        {{ t(mine.length > 1 ? 'table.exit.named' : 'table.exit.you', { name }) }}
        <span v-if="exit.rent">{{ t('table.exit.short', { pops: popsText(exit.rent.due - exit.rent.pops) }) }}</span>
      </h3>
      <p class="text-s">{{ why(exit) }}</p>
    </div>
    <IconButton variant="plain" :icon="IconClose" :label="t('common.close')" @press="close" />
  </section>
</template>

<style scoped>
.exit {
  padding: var(--space-s) 0 var(--space-s) var(--space-s);
}

.place {
  flex: none;
  align-self: stretch;
  padding: var(--space-m);
  border-radius: var(--radius-small);
  background: var(--holo);
}

h3 span {
  color: var(--ink-danger);
}
</style>
