<script setup lang="ts">
import type { Component } from 'vue'
import type { Reaction } from '../../../protocol/room-view'
import ClapReaction from './reactions/ClapReaction.vue'
import CryReaction from './reactions/CryReaction.vue'
import FireReaction from './reactions/FireReaction.vue'
import HeartReaction from './reactions/HeartReaction.vue'
import LaughReaction from './reactions/LaughReaction.vue'
import WowReaction from './reactions/WowReaction.vue'

const DRAWINGS: Record<Reaction, Component> = {
  heart: HeartReaction,
  laugh: LaughReaction,
  wow: WowReaction,
  cry: CryReaction,
  fire: FireReaction,
  clap: ClapReaction,
}

defineProps<{ reaction: Reaction }>()
</script>

<template>
  <component :is="DRAWINGS[reaction]" />
</template>
