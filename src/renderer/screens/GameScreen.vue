<script setup lang="ts">
import { ref, watch } from 'vue'
import { useBuildUp } from '../game/results/build-up'
import { useMatch } from '../game/session/match-store'
import { useTvChoice } from '../game/session/tv-choice'
import TvTable from './tv/TvTable.vue'
import GameTable from './table/GameTable.vue'

const match = useMatch()
const tv = useTvChoice()
// It has to see the game end.
useBuildUp()

/** A table is set once for a game, and anew when the host tells of another. */
const games = ref(0)
watch(
  () => match.info,
  () => games.value++,
)
</script>

<template>
  <component :is="tv.wanted ? TvTable : GameTable" v-if="match.info && match.latest" :key="games" :game="match.info" />
</template>
