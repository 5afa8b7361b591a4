<script setup lang="ts">
import { computed } from 'vue'
import IconSilent from '~icons/ph/speaker-slash-fill'
import type { Banner } from '../../game/banners/banner'
import BannerList from '../../game/banners/BannerList.vue'
import { useGameBanners } from '../../game/banners/game-banners'
import { useOutcomeNotices } from '../../game/banners/outcomes'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import { touched } from '../../kit/sound/sound'
import { useTable } from '../../game/shown/table'
import { useAwake } from './awake'

/** A TV is no latecomer, and always shows the invite. */
const NOT_FOR_A_TV = ['watching', 'invite', 'inviteBrief']
/** The stage has said these already, or they speak to whoever is at the keys. */
const ONLY_AT_THE_KEYS = ['paused', 'seatAway', 'seatsAway']

const settings = useSettings()
const { mySeats } = useTable()
const awake = useAwake()
const all = useGameBanners()
useOutcomeNotices()

const banners = computed((): Banner[] =>
  all.value.filter(({ kind }) => !NOT_FOR_A_TV.includes(kind) && (awake.value || !ONLY_AT_THE_KEYS.includes(kind))),
)
</script>

<template>
  <div class="tv-banners stack gap-xs" :class="{ awake: awake || mySeats.length > 0 }">
    <p v-if="!touched && !settings.chosen.muted" class="silent inline pill soft display" data-testid="tv-silent">
      <IconSilent aria-hidden="true" />{{ t('tv.silent') }}
    </p>
    <BannerList :banners :most="1" />
  </div>
</template>

<style scoped>
.silent {
  justify-self: center;
}

.tv-banners :deep(.banner) {
  font-size: var(--text-m);
}

/* A question keeps its answers in sight. The other buttons are for whoever comes to the keys. */
.tv-banners:not(.awake) :deep(.banner:not(:focus-within, .urgent:has(.actions button + button)) .actions) {
  position: absolute;
  opacity: 0;
  pointer-events: none;
}
</style>
