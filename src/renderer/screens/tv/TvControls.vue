<script setup lang="ts">
import IconFullScreen from '~icons/ph/corners-out-bold'
import IconTable from '~icons/ph/laptop-bold'
import GameMenu from '../../game/menu/GameMenu.vue'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { useFullScreen } from '../../kit/ui/full-screen'
import { useTvChoice } from '../../game/session/tv-choice'
import IconButton from '../../kit/ui/IconButton.vue'

const tv = useTvChoice()
const fullScreen = useFullScreen()
</script>

<template>
  <div class="inline when-awake" data-testid="tv-controls">
    <slot />
    <AppButton class="leave" :title="t('settings.layouts.table')" data-testid="tv-off" @click="tv.choose(false)">
      <IconTable aria-hidden="true" /><span class="ellipsis">{{ t('settings.layouts.table') }}</span>
    </AppButton>
    <IconButton
      v-if="fullScreen.isPossible()"
      :icon="IconFullScreen"
      :label="t('settings.fullScreen')"
      @press="fullScreen.toggle"
    />
    <GameMenu />
  </div>
</template>

<style scoped>
.leave {
  flex: auto;
  padding-inline: var(--space-m);
}
</style>
