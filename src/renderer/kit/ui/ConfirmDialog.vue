<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../i18n/i18n'
import AppButton from './AppButton.vue'
import AppDialog from './AppDialog.vue'
import ArmedButton from './ArmedButton.vue'

const open = defineModel<boolean>('open', { required: true })
const { danger } = defineProps<{
  title: string
  confirmLabel: string
  cancelLabel?: string
  danger?: boolean
  /** For a move in a game, which takes an ArmedButton that does this. */
  does?: string
  confirmTestid?: string
}>()
const emit = defineEmits<{ confirm: [] }>()

const variant = computed(() => (danger ? 'danger' : 'primary'))

function confirm(): void {
  emit('confirm')
  open.value = false
}
</script>

<template>
  <AppDialog v-model:open="open" :title size="small">
    <slot />
    <template #actions>
      <AppButton variant="ghost" autofocus @click="open = false">{{ cancelLabel ?? t('common.cancel') }}</AppButton>
      <ArmedButton v-if="does" :does :variant :data-testid="confirmTestid" @press="confirm">
        {{ confirmLabel }}
      </ArmedButton>
      <AppButton v-else :variant :data-testid="confirmTestid" @click="confirm">
        {{ confirmLabel }}
      </AppButton>
    </template>
  </AppDialog>
</template>
