<script setup lang="ts">
import { nextTick, ref } from 'vue'
import IconKeyboard from '~icons/ph/keyboard-bold'
import GameMenu from '../../game/menu/GameMenu.vue'
import TvButton from '../../game/menu/TvButton.vue'
import { t } from '../../kit/i18n/i18n'
import IconButton from '../../kit/ui/IconButton.vue'
import { useAim } from '../../kit/ui/keys'
import { anchor } from '../../game/shown/anchors'
import { useControls } from '../../game/controls/controls'
import ReactionPicker from './ReactionPicker.vue'
import ShortcutList from './ShortcutList.vue'
import { type Place, useShortcuts } from '../../game/controls/shortcuts'
import { useTable } from '../../game/shown/table'
import TradeButton from '../../game/trade/TradeButton.vue'

const table = useTable()
const { canTrade } = table
const aim = useAim()
const keysOpen = ref(false)

async function goTo(place: Place): Promise<void> {
  const { state, me, showTab } = table
  if (place === 'keys') {
    keysOpen.value = true
  } else if (place === 'react') {
    anchor('react')?.focus()
    anchor('react')?.click()
    await nextTick()
    anchor('reactions')?.querySelector('button')?.focus()
  } else if (place === 'board') {
    showTab('now')
    await nextTick()
    anchor(`tile-${state.value.players[me.value ?? 0]?.position}`)?.focus()
  } else {
    showTab(place)
    await nextTick()
    const panel = anchor(place)
    const target = panel?.querySelector<HTMLElement>('[data-disabled="false"]') ?? panel
    target?.focus()
  }
  aim.take()
}

useShortcuts(table, useControls(), goTo)
</script>

<template>
  <div class="tools cluster gap-2xs justify-end">
    <slot>
      <IconButton
        :icon="IconKeyboard"
        :label="t('table.keys.title')"
        data-testid="shortcuts"
        @press="keysOpen = true"
      />
      <TvButton />
    </slot>
    <TradeButton v-if="canTrade" />
    <ReactionPicker />
    <GameMenu />
    <ShortcutList v-model:open="keysOpen" />
  </div>
</template>

<style scoped>
.tools {
  position: relative;
  border-radius: var(--radius-large);
  background: var(--night);
}

.tools :deep(.is-icon:not(dialog *)) {
  --height: max(var(--target), 4.5vmin);
  font-size: var(--text-xl);
}
</style>
