<script setup lang="ts">
import { rivalOf } from '../../../engine/bots/cast'
import type { Identity } from '../../../protocol/room-view'
import RivalPortrait from '../../kit/art/RivalPortrait.vue'
import StillArt from '../board/StillArt.vue'
import TokenImage from '../board/TokenImage.vue'

/** A rival with its token in hand, and anyone else's token alone. */
defineProps<{ player: Identity }>()
</script>

<template>
  <StillArt v-if="rivalOf(player)" :art="RivalPortrait" :of="{ name: player.name, token: player.token }" />
  <TokenImage v-else :token="player.token" />
</template>
