<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { useI18n } from 'vue-i18n'
import IconFullScreen from '~icons/ph/corners-out-bold'
import IconTable from '~icons/ph/laptop-bold'
import GameMenu from '../../game/menu/GameMenu.vue'
import AppButton from '../../kit/ui/AppButton.vue'
import { useFullScreen } from '../../kit/ui/full-screen'
import { useTvChoice } from '../../game/session/tv-choice'

defineProps<{ awake: boolean }>()
const { t } = useI18n()
const tv = useTvChoice()
const fullScreen = useFullScreen()
/** The buttons stay 44 px as the TV shrinks, so on a small one a word would reach the QR code. */
const small = useMediaQuery('(max-width: 1365px), (max-height: 767px)')
</script>

<template>
  <div class="tv-controls" :class="{ awake }" data-testid="tv-controls">
    <slot />
    <AppButton
      :icon="small"
      :class="{ leave: !small }"
      :title="t('settings.layouts.table')"
      data-testid="tv-off"
      @click="tv.choose(false)"
    >
      <IconTable aria-hidden="true" /><span :class="{ 'visually-hidden': small }">{{
        t('settings.layouts.table')
      }}</span>
    </AppButton>
    <AppButton
      v-if="fullScreen.isPossible()"
      icon
      variant="ghost"
      :aria-label="t('settings.fullScreen')"
      :title="t('settings.fullScreen')"
      @click="fullScreen.toggle"
    >
      <IconFullScreen aria-hidden="true" />
    </AppButton>
    <GameMenu />
  </div>
</template>

<style scoped>
/* Unseen, they are still there for the keyboard and for a screen reader. */
.tv-controls {
  position: fixed;
  right: 0;
  bottom: 0;
  z-index: 7;
  display: flex;
  gap: 0.4rem;
  padding: 0.6rem 0.5rem 0.6rem 0.6rem;
  border-radius: 1.5rem 0 0;
  background: var(--panel-raised);
  box-shadow: var(--shadow);
  opacity: 0;
  transition: opacity 0.25s;
}

/* A mouse shows them on its way there. A finger's first tap only shows them. */
@media (hover: none) {
  .tv-controls:not(.awake) :deep(.app-button:not(dialog *)) {
    pointer-events: none;
  }
}

/* A key wakes them too. The focus alone must not keep them over the room's code all evening. */
.awake {
  opacity: 1;
}

.tv-controls :deep(.app-button:not(dialog *)) {
  --height: max(44px, 2.2rem);
}

/* Narrow enough to leave the QR code whole. */
.tv-controls > .leave {
  padding-inline: 0.5rem;
  font-size: 0.8rem;
}
</style>
