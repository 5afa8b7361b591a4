<script setup lang="ts">
import type { Component } from 'vue'
import AppButton from './AppButton.vue'

/** `unavailable` keeps the focus, which a disabled button would drop at the end of a run of presses. */
defineProps<{ icon: Component; label: string; unavailable?: boolean }>()
const emit = defineEmits<{ press: [] }>()
</script>

<template>
  <AppButton
    variant="ghost"
    icon
    :aria-label="label"
    :title="label"
    :aria-disabled="unavailable"
    @click="unavailable || emit('press')"
  >
    <component :is="icon" aria-hidden="true" />
  </AppButton>
</template>
