<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useControls } from '../controls/controls'

const { t } = useI18n()
const { raising, wantsToRaise } = useControls()
</script>

<template>
  <div class="choice">
    <button type="button" :aria-pressed="!raising" data-testid="mode-spend" @click="wantsToRaise = false">
      {{ t('deals.mode.spend') }}
    </button>
    <button type="button" :aria-pressed="raising" data-testid="mode-raise" @click="wantsToRaise = true">
      {{ t('deals.mode.raise') }}
    </button>
  </div>
</template>

<style scoped>
.choice {
  display: flex;
  margin-bottom: 0.25em;
  border-radius: 0.7em;
  background: var(--night);
  box-shadow: inset 0 0 0 1px var(--line);
}

button {
  flex: 1 1 auto;
  min-height: max(30px, 2em);
  padding: 0 0.3em;
  border: 0;
  border-radius: 0.7em;
  outline-offset: -2px;
  background: none;
  color: var(--text-soft);
  font: 500 max(12px, 0.92em) / 1 var(--font-display);
}

[aria-pressed='true'] {
  background: var(--panel-raised);
  box-shadow: inset 0 0 0 2px var(--violet);
  color: var(--text);
}

@media (pointer: coarse) {
  button {
    min-height: 44px;
  }
}
</style>
