<script setup lang="ts">
import { computed } from 'vue'
import { standingsOf } from '../../../engine/record/standings'
import { useMatch } from '../../game/session/match-store'
import { exitsOf } from '../../game/shown/exit'
import { t } from '../../kit/i18n/i18n'
import { steady } from '../../kit/ui/steady'
import { useTable } from '../../game/shown/table'
import TvStanding from './TvStanding.vue'

const match = useMatch()
const { info, view, totalsHidden } = useTable()

/** Of those who are out, the last to go stands highest. */
const exits = computed(() => {
  const gone = exitsOf(match.history, info.players.length).map(({ seat }) => seat)
  return info.players.map((_, seat) => ({ round: 0, move: gone.includes(seat) ? gone.indexOf(seat) : gone.length }))
})
const standings = steady(() => {
  const ranked = standingsOf(view.value, exits.value)
  return totalsHidden.value ? ranked.sort((a, b) => a.seat - b.seat) : ranked
})
/** Nobody leads while all are level. */
const hasLeader = computed(() => !totalsHidden.value && standings.value.some(({ place }) => place > 1))
</script>

<template>
  <TransitionGroup
    tag="ol"
    class="standings stack gap-s bare"
    move-class="overtaking"
    :aria-label="t('tv.standings')"
    data-testid="tv-standings"
  >
    <TvStanding
      v-for="standing in standings"
      :key="standing.seat"
      v-bind="standing"
      :leads="hasLeader && standing.place === 1"
    />
  </TransitionGroup>
</template>

<style scoped>
.standings {
  grid-auto-rows: minmax(3.6em, 6em);
  min-height: 0;
}

.overtaking {
  transition: transform 0.6s var(--spring);
}
</style>
