<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconSilent from '~icons/ph/speaker-slash-fill'
import type { Banner } from '../../game/banners/banner'
import BannerList from '../../game/banners/BannerList.vue'
import { useGameBanners } from '../../game/banners/game-banners'
import { useOutcomeNotices } from '../../game/banners/outcomes'
import { useSettings } from '../../kit/settings/settings'
import { touched } from '../../kit/sound/sound'
import { useTable } from '../../game/shown/table'

/** A TV is no latecomer, and always shows the invite. */
const NOT_FOR_A_TV = ['watching', 'invite', 'inviteBrief']
/** The stage has said these already, or they speak to whoever is at the keys. */
const ONLY_AT_THE_KEYS = ['paused', 'seatAway', 'seatsAway']

const { awake } = defineProps<{ awake: boolean }>()
const { t } = useI18n()
const settings = useSettings()
const { mySeats } = useTable()
const all = useGameBanners()
useOutcomeNotices()

const banners = computed((): Banner[] =>
  all.value.filter(({ kind }) => !NOT_FOR_A_TV.includes(kind) && (awake || !ONLY_AT_THE_KEYS.includes(kind))),
)
</script>

<template>
  <div class="tv-banners" :class="{ awake: awake || mySeats.length > 0 }">
    <p v-if="!touched && !settings.chosen.muted" class="silent" data-testid="tv-silent">
      <IconSilent aria-hidden="true" />{{ t('tv.silent') }}
    </p>
    <BannerList :banners :most="1" />
  </div>
</template>

<style scoped>
.tv-banners {
  display: grid;
  gap: 0.25rem;
}

.silent {
  display: flex;
  align-items: center;
  justify-self: center;
  gap: 0.4em;
  padding: 0.1em 0.8em;
  border-radius: 1em;
  background: var(--night);
  color: var(--text-soft);
  font: 500 1rem / 1.3 var(--font-display);
}

.tv-banners :deep(:is(.banner, button)) {
  font-size: 1rem;
}

.tv-banners :deep(button) {
  min-height: max(44px, 1.8rem);
  border-radius: 1rem;
}

/* A question keeps its answers in sight. The other buttons are for whoever comes to the keys. */
.tv-banners:not(.awake) :deep(.banner:not(:focus-within, .urgent:has(.actions button + button)) .actions) {
  position: absolute;
  opacity: 0;
  pointer-events: none;
}
</style>
