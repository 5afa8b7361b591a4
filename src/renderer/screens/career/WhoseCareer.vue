<script setup lang="ts">
import { computed, ref } from 'vue'
import { LIMITS } from '../../../protocol/limits'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import type { Identity } from '../../../protocol/room-view'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import PickerButton from '../../kit/ui/PickerButton.vue'
import TextField from '../../kit/ui/TextField.vue'

type Someone = Pick<Identity, 'name' | 'token'>

const open = defineModel<boolean>('open', { required: true })
defineProps<{ name: string; people: Someone[] }>()

const settings = useSettings()
const typed = ref('')
const wasSent = ref(false)
const refusal = computed(() => nameRefusal(cleanName(typed.value)))

function choose(someone: Partial<Someone>): void {
  Object.assign(settings.chosen, someone)
  open.value = wasSent.value = false
  typed.value = ''
}

function submit(): void {
  if (refusal.value) wasSent.value = true
  else choose({ name: cleanName(typed.value) })
}
</script>

<template>
  <PickerButton :caption="t('career.whose')" :value="name" data-testid="whose-career" @click="open = true">
    <TokenArt :token="settings.chosen.token" />
  </PickerButton>
  <AppDialog v-model:open="open" :title="t('career.whose')" size="small">
    <form class="stack gap-l" @submit.prevent="submit">
      <TextField
        v-model="typed"
        :label="t('lobby.seat.name')"
        :error="wasSent && refusal ? t(`refusals.${refusal}`, { limit: LIMITS.nameLength }) : null"
        maxlength="200"
        autofocus
        data-testid="career-name"
      >
        <AppButton type="submit" variant="primary">{{ t('lobby.seat.save') }}</AppButton>
      </TextField>
      <AppButton v-for="person in people" :key="person.name" variant="row" @click="choose(person)">
        <TokenArt class="text-xl" :token="person.token" /><bdi class="wraps">{{ person.name }}</bdi>
      </AppButton>
    </form>
  </AppDialog>
</template>
