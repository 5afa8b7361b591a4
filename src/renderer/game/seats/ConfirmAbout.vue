<script setup lang="ts" generic="Someone extends { name: string }">
import { t } from '../../kit/i18n/i18n'
import ConfirmDialog from '../../kit/ui/ConfirmDialog.vue'
import NamedText from '../../kit/ui/NamedText.vue'

/** It is open while there is someone to ask about. */
const someone = defineModel<Someone | null>({ required: true })
/** `topic` is the key of the button's text. With `Title` and `Text` after it, it is the title's and the message's. */
defineProps<{ topic: string; text?: string }>()
const emit = defineEmits<{ confirm: [Someone] }>()
</script>

<template>
  <ConfirmDialog
    :open="someone !== null"
    :title="t(`${topic}Title`)"
    :confirm-label="t(topic)"
    @update:open="someone = null"
    @confirm="someone && emit('confirm', someone)"
  >
    <p><NamedText :keypath="text ?? `${topic}Text`" :name="someone?.name ?? ''" /></p>
  </ConfirmDialog>
</template>
