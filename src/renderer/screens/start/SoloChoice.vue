<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { LIMITS } from '../../../protocol/limits'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import PresetCards from '../../game/rule-book/PresetCards.vue'
import TokenPicker from '../../game/seats/TokenPicker.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import PickerButton from '../../kit/ui/PickerButton.vue'
import TextField from '../../kit/ui/TextField.vue'
import { soloName } from './solo'

const open = defineModel<boolean>('open', { required: true })
const emit = defineEmits<{ play: [] }>()

const settings = useSettings()
const name = ref('')
const refusal = computed(() => nameRefusal(cleanName(name.value)))

watch(open, () => (name.value = soloName()))

function rememberName(): void {
  if (!refusal.value) settings.chosen.name = cleanName(name.value)
}

function play(): void {
  if (refusal.value) return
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
  <div>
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
          <TextField
            v-model="name"
            :label="t('lobby.seat.name')"
            :error="refusal && t(`refusals.${refusal}`, { limit: LIMITS.nameLength })"
            maxlength="200"
            autocomplete="nickname"
            enterkeyhint="go"
            data-testid="solo-name"
            @focus="($event.target as HTMLInputElement).select()"
            @change="rememberName"
          />
          <TokenPicker v-model="settings.chosen.token" :taken="[]" />
        </div>
        <PresetCards v-model="settings.chosen.soloPreset" />
      </div>
      <template #actions>
        <AppButton variant="primary" class="grow" autofocus data-testid="solo-go" @click="play">
          {{ t('start.play') }}
        </AppButton>
      </template>
    </AppDialog>
  </div>
</template>

<style scoped>
.choices {
  --column: 17em;
  align-items: start;
  text-align: start;
}
</style>
