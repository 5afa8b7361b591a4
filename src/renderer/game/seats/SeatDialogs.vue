<script setup lang="ts">
import { t } from '../../kit/i18n/i18n'
import NamedText from '../../kit/ui/NamedText.vue'
import ConfirmDialog from '../../kit/ui/ConfirmDialog.vue'
import { useScreen } from '../session/screen'
import BotSeatChoice from './BotSeatChoice.vue'
import { useSeatClaims } from './seat-claims'
import SeatChoice from './SeatChoice.vue'

const [claims, screen] = [useSeatClaims(), useScreen()]
</script>

<template>
  <SeatChoice v-if="claims.choosing" />
  <BotSeatChoice v-if="screen.dialog === 'botSeat'" />
  <ConfirmDialog
    :open="claims.takingOver !== null"
    :title="t('menu.people.takeOverTitle')"
    :confirm-label="t('menu.people.playHere')"
    confirm-testid="take-over-confirm"
    @update:open="claims.takingOver = null"
    @confirm="claims.takingOver && claims.claim(claims.takingOver)"
  >
    <p><NamedText keypath="menu.people.takeOverText" :name="claims.takingOver?.name ?? ''" /></p>
  </ConfirmDialog>
  <ConfirmDialog
    :open="claims.givingAway !== null"
    :title="t('menu.people.giveAwayTitle')"
    :confirm-label="t('menu.people.giveAway')"
    confirm-testid="give-away-confirm"
    @update:open="claims.givingAway = null"
    @confirm="claims.givingAway && claims.giveAway(claims.givingAway)"
  >
    <p><NamedText keypath="menu.people.giveAwayText" :name="claims.givingAway?.name ?? ''" /></p>
  </ConfirmDialog>
</template>
