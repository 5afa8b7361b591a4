<script setup lang="ts">
import { useScreen } from '../session/screen'
import BotSeatChoice from './BotSeatChoice.vue'
import ConfirmAbout from './ConfirmAbout.vue'
import { useSeatClaims } from './seat-claims'
import SeatChoice from './SeatChoice.vue'

const [claims, screen] = [useSeatClaims(), useScreen()]
</script>

<template>
  <SeatChoice v-if="claims.choosing" />
  <BotSeatChoice v-if="screen.dialog === 'botSeat'" />
  <ConfirmAbout
    v-model="claims.takingOver"
    topic="menu.people.playHere"
    confirm-testid="take-over-confirm"
    @confirm="claims.claim"
  />
  <ConfirmAbout
    v-model="claims.givingAway"
    topic="menu.people.giveAway"
    confirm-testid="give-away-confirm"
    @confirm="claims.giveAway"
  />
</template>
