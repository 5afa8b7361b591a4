<script setup lang="ts">
import TokenArt from '../../kit/art/TokenArt.vue'
import { useSeatClaims } from './seat-claims'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'

const claims = useSeatClaims()
</script>

<template>
  <AppDialog v-model:open="claims.choosing" :title="t('travel.who.title')" size="small" data-testid="seat-choice">
    <p>{{ t('travel.who.text') }}</p>
    <ul class="bare auto-grid gap-s">
      <li v-for="player in claims.empty" :key="player.id">
        <ArmedButton variant="row" :does="`sit ${player.id}`" data-testid="choose-seat" @press="claims.choose(player)">
          <TokenArt :token="player.token" /><bdi class="wraps">{{ player.name }}</bdi>
        </ArmedButton>
      </li>
    </ul>
    <template #actions>
      <AppButton variant="ghost" data-testid="choose-none" @click="claims.declineEmpty">
        {{ t('travel.who.none') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
ul {
  --column: 7.5em;
  margin-top: var(--space-m);
}

li > * {
  height: 100%;
  padding-block: var(--space-xs);
}

/* A phone on its side has room for every name only with small tokens. */
svg {
  font-size: clamp(1.5rem, 6vh, 2.75rem);
}
</style>
