<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconTrash from '~icons/ph/trash-bold'
import AppButton from '../../kit/ui/AppButton.vue'

defineProps<{ what: string }>()

const { t } = useI18n()
</script>

<template>
  <AppButton
    variant="ghost"
    size="small"
    icon
    data-testid="delete-save"
    :aria-label="t('start.saves.deleteNamed', { what })"
  >
    <IconTrash aria-hidden="true" />
  </AppButton>
</template>
