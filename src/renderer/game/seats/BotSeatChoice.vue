<script setup lang="ts">
import { ref } from 'vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import { useSettings } from '../../kit/settings/settings'
import AppDialog from '../../kit/ui/AppDialog.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { useCrowd } from '../crowd/crowd-store'
import { useRoom } from '../session/room-store'
import { useScreen } from '../session/screen'
import NameField from './NameField.vue'
import { useSeatClaims } from './seat-claims'

const [room, claims, screen] = [useRoom(), useSeatClaims(), useScreen()]
const name = ref(useSettings().chosen.name || (useCrowd().me?.name ?? ''))

async function ask(player: string): Promise<void> {
  if (!(await room.tell({ type: 'claimSeat', player, name: name.value }))) screen.dialog = null
}
</script>

<template>
  <AppDialog open :title="t('menu.action.takeBotSeat')" size="small" @update:open="screen.dialog = null">
    <div class="stack">
      <NameField v-model="name" :hint="t('menu.botSeatHint')" />
      <ArmedButton v-for="bot in claims.bots" :key="bot.id" variant="row" :does="`take ${bot.id}`" @press="ask(bot.id)">
        <TokenArt class="text-2xl" :token="bot.token" />
        <bdi class="grow wraps">{{ bot.name }}</bdi>
        <small>{{ t('menu.botStanding', { place: bot.place, worth: popsText(bot.worth) }) }}</small>
      </ArmedButton>
    </div>
  </AppDialog>
</template>
