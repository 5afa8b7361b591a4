<script setup lang="ts">
import type { Component } from 'vue'
import type { Token } from '../../../protocol/room-view'
import BubbleTeaToken from './tokens/BubbleTeaToken.vue'
import BunnyToken from './tokens/BunnyToken.vue'
import CrownToken from './tokens/CrownToken.vue'
import FingerHeartToken from './tokens/FingerHeartToken.vue'
import HeadphonesToken from './tokens/HeadphonesToken.vue'
import LightstickToken from './tokens/LightstickToken.vue'
import MicrophoneToken from './tokens/MicrophoneToken.vue'
import StarToken from './tokens/StarToken.vue'

const DRAWINGS: Record<Token, Component> = {
  lightstick: LightstickToken,
  microphone: MicrophoneToken,
  fingerHeart: FingerHeartToken,
  headphones: HeadphonesToken,
  bunny: BunnyToken,
  crown: CrownToken,
  bubbleTea: BubbleTeaToken,
  star: StarToken,
}

defineProps<{ token: Token }>()
</script>

<template>
  <component :is="DRAWINGS[token]" />
</template>
