<script setup lang="ts">
import { ref } from 'vue'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import type { Identity } from '../../../protocol/room-view'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import PickerButton from '../../kit/ui/PickerButton.vue'
import NameField from '../../game/seats/NameField.vue'

type Someone = Pick<Identity, 'name' | 'token'>

const open = defineModel<boolean>('open', { required: true })
defineProps<{ name: string; people: Someone[] }>()

const settings = useSettings()
const typed = ref('')
const failure = ref<ReturnType<typeof nameRefusal>>()

function choose(someone: Partial<Someone>): void {
  Object.assign(settings.chosen, someone)
  open.value = false
  typed.value = ''
  failure.value = undefined
}

function submit(): void {
  const name = cleanName(typed.value)
  failure.value = nameRefusal(name)
  if (!failure.value) choose({ name })
}
</script>

<template>
  <PickerButton :caption="t('career.whose')" :value="name" data-testid="whose-career" @click="open = true">
    <TokenArt :token="settings.chosen.token" />
  </PickerButton>
  <AppDialog v-model:open="open" :title="t('career.whose')" size="small">
    <form class="stack gap-l" @submit.prevent="submit">
      <NameField v-model="typed" :failure autofocus data-testid="career-name" @input="failure = undefined">
        <AppButton type="submit" variant="primary">{{ t('common.save') }}</AppButton>
      </NameField>
      <AppButton v-for="person in people" :key="person.name" variant="row" @click="choose(person)">
        <TokenArt class="text-xl" :token="person.token" /><bdi class="wraps">{{ person.name }}</bdi>
      </AppButton>
    </form>
  </AppDialog>
</template>
