<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconSuccess from '~icons/ph/check-circle-fill'
import IconInfo from '~icons/ph/sparkle-fill'
import IconError from '~icons/ph/warning-circle-fill'
import IconClose from '~icons/ph/x-bold'
import { useNotices } from './notices'
import { openDialogs } from './open-dialogs'

const ICONS = { info: IconInfo, success: IconSuccess, error: IconError }

const { t } = useI18n()
const notices = useNotices()
const topLayer = computed(() => [...openDialogs].at(-1) ?? 'body')
</script>

<template>
  <Teleport :to="topLayer">
    <div class="notices" role="status" aria-atomic="false">
      <div v-for="{ text, tone } in notices.shown" :key="text" class="notice" :class="tone" data-testid="notice">
        <component :is="ICONS[tone]" class="tone" aria-hidden="true" />
        <p>{{ text }}</p>
        <button type="button" :aria-label="t('common.close')" @click="notices.dismiss(text)"><IconClose /></button>
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
.notices {
  position: fixed;
  inset: max(0.75rem, env(safe-area-inset-top)) 0.75rem auto;
  z-index: 1000;
  display: grid;
  justify-items: center;
  gap: 0.5rem;
  pointer-events: none;
}

/* A phone has no room at the top: its bar, the board and a dialog's close button are all there. */
@media (max-width: 44rem) {
  .notices {
    inset: auto 0.75rem calc(5.5rem + env(safe-area-inset-bottom));
  }
}

.notice {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  max-width: 34rem;
  padding: 0.375rem 0.375rem 0.375rem 0.875rem;
  border-radius: 24px;
  background: var(--card);
  box-shadow:
    0 3px 0 #bda4f0,
    var(--shadow);
  color: var(--ink);
  font-weight: 700;
  overflow-wrap: anywhere;
  animation: drop 0.25s var(--spring);
}

.tone {
  color: #7a3fe4;
  font-size: 1.2rem;
}

.success .tone {
  color: var(--ink-good);
}

.error .tone {
  color: var(--ink-danger);
}

button {
  display: grid;
  flex: none;
  place-items: center;
  width: 36px;
  height: 36px;
  padding: 0;
  border: 0;
  border-radius: 50%;
  outline-color: var(--ink);
  background: var(--card-shade);
  font-size: 0.8rem;
  pointer-events: auto;
}

@keyframes drop {
  from {
    transform: translateY(-16px) scale(0.95);
  }
}
</style>
