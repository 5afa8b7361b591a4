<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import PresetCards from '../../game/rule-book/PresetCards.vue'
import TokenPicker from '../../game/seats/TokenPicker.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import PickerButton from '../../kit/ui/PickerButton.vue'
import NameField from '../../game/seats/NameField.vue'
import { soloName } from './solo'

const open = defineModel<boolean>('open', { required: true })
const emit = defineEmits<{ play: [] }>()

const settings = useSettings()
const name = ref('')
const failure = computed(() => nameRefusal(cleanName(name.value)))

watch(open, () => (name.value = soloName()))

const selectAll = ({ target }: FocusEvent) => (target as HTMLInputElement).select()

function rememberName(): void {
  if (!failure.value) settings.chosen.name = cleanName(name.value)
}

function play(): void {
  if (failure.value) return
  rememberName()
  open.value = false
  emit('play')
}

function playFromField(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLInputElement) || event.isComposing) return
  // The same key would otherwise press the button that gets the focus back.
  event.preventDefault()
  play()
}
</script>

<template>
  <PickerButton
    :caption="t('start.soloChoice')"
    :value="t(`lobby.presets.${settings.chosen.soloPreset}.name`)"
    data-testid="solo-preset"
    @click="open = true"
  >
    <TokenArt :token="settings.chosen.token" />
  </PickerButton>
  <AppDialog v-model:open="open" :title="t('start.playSolo')" size="large">
    <div class="choices auto-grid gap-l" @keydown.enter="playFromField">
      <div class="stack gap-l">
        <NameField v-model="name" :failure data-testid="solo-name" @focus="selectAll" @change="rememberName" />
        <TokenPicker v-model="settings.chosen.token" :taken="[]" />
      </div>
      <PresetCards v-model="settings.chosen.soloPreset" />
    </div>
    <template #actions>
      <AppButton variant="primary" class="grow" autofocus data-testid="solo-go" @click="play">
        {{ t('common.play') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.choices {
  --column: 17em;
  align-items: start;
}
</style>
