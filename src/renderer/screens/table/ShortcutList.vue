<script setup lang="ts">
import { computed } from 'vue'
import { CARD_KEYS } from '../../game/backstage/card-play'
import { GUESS_KEYS, WAVE_KEY } from '../../game/crowd/cheer-keys'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import AppDialog from '../../kit/ui/AppDialog.vue'
import ToggleSwitch from '../../kit/ui/ToggleSwitch.vue'
import { PLACE_KEYS, STEP_KEYS, TRADE_KEY } from '../../game/controls/shortcuts'
import { useTable } from '../../game/shown/table'

const open = defineModel<boolean>('open', { required: true })
const settings = useSettings()
const { info, mySeats } = useTable()

const auctionKeys = computed(() =>
  mySeats.value.length > 1 ? { bidShared: '1–6', passShared: 'Shift 1–6' } : { bid: 'B', bidMore: '+ −', pass: 'P' },
)

const keys = computed(() => ({
  primary: t('table.keys.space'),
  ...STEP_KEYS,
  ...(info.rules.auctions && auctionKeys.value),
  ...(info.rules.trading && { trade: TRADE_KEY }),
  ...(info.rules.backstage && CARD_KEYS),
  wave: WAVE_KEY,
  guess: Object.values(GUESS_KEYS).join(' '),
  ...PLACE_KEYS,
  players: '1–6',
  escape: 'Esc',
}))
</script>

<template>
  <AppDialog v-model:open="open" :title="t('table.keys.title')" size="small">
    <dl>
      <template v-for="(key, action) in keys" :key="action">
        <dt>
          <kbd class="paper display block text-centre">{{ key }}</kbd>
        </dt>
        <dd>{{ t(`table.keys.does.${action}`) }}</dd>
      </template>
    </dl>
    <ToggleSwitch v-model="settings.chosen.shortcuts" :label="t('table.keys.letters')" />
  </AppDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: var(--space-s) var(--space-l);
  margin-bottom: var(--space-xl);
}

kbd {
  width: fit-content;
  min-width: 2em;
  margin-left: auto;
  padding: var(--space-xs) var(--space-m);
  border-radius: 0.45em;
}
</style>
