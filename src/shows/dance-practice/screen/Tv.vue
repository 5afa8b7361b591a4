<script setup lang="ts">
import StageLanes from '../../parts/screen/StageLanes.vue'
import type { TvProps } from '../../screens'
import type { Take } from '../dance-practice'
import DanceLane from './DanceLane.vue'

defineProps<TvProps<Take>>()
</script>

<template>
  <StageLanes v-slot="{ performer }" :performers><DanceLane :performer /></StageLanes>
</template>
