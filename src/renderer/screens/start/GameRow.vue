<script setup lang="ts">
import AppButton from '../../kit/ui/AppButton.vue'

defineProps<{ action: string }>()
</script>

<template>
  <AppButton variant="row" class="row">
    <slot name="picture" />
    <span class="grow wraps">
      <span class="field-name"><slot /></span>
      <small class="soft block"><slot name="detail" /></small>
    </span>
    <span class="action paper display text-s">{{ action }}</span>
  </AppButton>
</template>

<style scoped>
.row {
  --height: 3.625em;
  flex: 1;
  min-width: 0;
  padding-inline: var(--space-m);
}

small {
  font-family: var(--font-text);
  font-weight: 600;
}

.action {
  padding: var(--space-s) var(--space-l);
}

.row:hover .action {
  background: var(--accent);
}
</style>
