<script setup lang="ts">
import { ref } from 'vue'
import type { NearbyRoom } from '../../../protocol/room-view'
import { type InviteMistake, joinTyped } from '../../game/session/join'
import { useScreen } from '../../game/session/screen'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import TextField from '../../kit/ui/TextField.vue'

const { listed } = defineProps<{ listed?: NearbyRoom }>()

const screen = useScreen()
const mistake = ref<InviteMistake | null>(null)

async function submit(): Promise<void> {
  mistake.value = await joinTyped(screen.typedInvite, listed)
}
</script>

<template>
  <form @submit.prevent="submit">
    <TextField
      v-model="screen.typedInvite"
      :label="t('join.codeOrLink')"
      :error="mistake && t(`join.mistake.${mistake}`)"
      :autofocus="Boolean(listed)"
      :data-testid="listed ? 'code-input' : 'join-input'"
      placeholder="XXX-XXX-XXX"
      autocapitalize="characters"
      autocorrect="off"
      enterkeyhint="go"
      @input="mistake = null"
    >
      <AppButton type="submit" :data-testid="listed ? 'code-submit' : 'join-submit'">{{ t('join.join') }}</AppButton>
    </TextField>
  </form>
</template>
