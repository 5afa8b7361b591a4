<script setup lang="ts">
import { t } from '../../kit/i18n/i18n'
import TextField from '../../kit/ui/TextField.vue'
import type { Failure } from '../session/host-connection'
import { failureText } from '../session/show-failure'

const name = defineModel<string>({ required: true })
defineProps<{ label?: string; failure?: Failure | null }>()
</script>

<template>
  <TextField
    v-model="name"
    :label="label ?? t('lobby.seat.name')"
    :error="failure && failureText(failure)"
    maxlength="200"
    autocomplete="nickname"
    enterkeyhint="go"
  >
    <slot />
  </TextField>
</template>
