<script setup lang="ts">
import type { Component } from 'vue'
import type { Tile } from '../../../engine/board/board'
import ChancePicture from './tiles/ChancePicture.vue'
import GoToJailPicture from './tiles/GoToJailPicture.vue'
import JailPicture from './tiles/JailPicture.vue'
import LuckPicture from './tiles/LuckPicture.vue'
import ParkingPicture from './tiles/ParkingPicture.vue'
import StartPicture from './tiles/StartPicture.vue'

type Kind = Exclude<Tile['kind'], 'group'>

const DRAWINGS: Record<Kind, Component> = {
  start: StartPicture,
  jail: JailPicture,
  parking: ParkingPicture,
  goToJail: GoToJailPicture,
  chance: ChancePicture,
  luck: LuckPicture,
}

defineProps<{ kind: Kind }>()
</script>

<template>
  <component :is="DRAWINGS[kind]" />
</template>
