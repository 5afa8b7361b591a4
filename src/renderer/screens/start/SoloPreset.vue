<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import PresetCards from '../../game/rule-book/PresetCards.vue'
import { PRESET_ICONS } from '../../game/rule-book/presets'
import { useSettings } from '../../kit/settings/settings'
import AppDialog from '../../kit/ui/AppDialog.vue'
import PickerButton from '../../kit/ui/PickerButton.vue'

const { t } = useI18n()
const settings = useSettings()
const open = ref(false)

/** The arrow keys click a radio button too, with no pointer, and must be able to move on to the next. */
function closeOnTap({ target, detail }: MouseEvent): void {
  if (detail > 0 && target instanceof HTMLInputElement) setTimeout(() => (open.value = false))
}
</script>

<template>
  <div>
    <PickerButton
      :caption="t('lobby.rules.title')"
      :value="t(`lobby.presets.${settings.chosen.soloPreset}.name`)"
      data-testid="solo-preset"
      @click="open = true"
    >
      <component :is="PRESET_ICONS[settings.chosen.soloPreset]" class="icon" aria-hidden="true" />
    </PickerButton>
    <AppDialog v-model:open="open" :title="t('lobby.rules.preset')" size="small">
      <PresetCards v-model="settings.chosen.soloPreset" @click="closeOnTap" @keydown.enter.prevent="open = false" />
    </AppDialog>
  </div>
</template>

<style scoped>
.icon {
  color: var(--accent);
  font-size: var(--text-xs);
}
</style>
