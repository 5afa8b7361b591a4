<script setup lang="ts">
import { computed } from 'vue'
import IconSuccess from '~icons/ph/check-circle-fill'
import IconInfo from '~icons/ph/sparkle-fill'
import IconError from '~icons/ph/warning-circle-fill'
import IconClose from '~icons/ph/x-bold'
import { t } from '../i18n/i18n'
import IconButton from './IconButton.vue'
import { useNotices } from './notices'
import { openDialogs } from './open-dialogs'

const ICONS = { info: IconInfo, success: IconSuccess, error: IconError }

const notices = useNotices()
const topLayer = computed(() => [...openDialogs].at(-1) ?? 'body')
</script>

<template>
  <Teleport :to="topLayer">
    <div class="notices stack items-centre click-through" role="status" aria-atomic="false">
      <div
        v-for="{ text, tone } in notices.shown"
        :key="text"
        class="notice inline paper wraps text-bold"
        :class="tone"
        data-testid="notice"
        @click="notices.dismiss(text)"
      >
        <component :is="ICONS[tone]" class="tone" aria-hidden="true" />
        <p>{{ text }}</p>
        <IconButton variant="plain" size="small" :icon="IconClose" :label="t('common.close')" />
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
.notices {
  position: fixed;
  inset: max(var(--space-l), env(safe-area-inset-top)) var(--space-l) auto;
  z-index: 1000;
}

/* A phone has no room at the top: its bar, the board and a dialog's close button are all there. */
[data-layout='phone'] .notices {
  inset-block: auto calc(5.5em + env(safe-area-inset-bottom));
}

.notice {
  max-width: 34em;
  padding: var(--space-xs) var(--space-xs) var(--space-xs) var(--space-l);
  border-radius: var(--radius-large);
  box-shadow:
    0 3px 0 var(--violet),
    var(--shadow);
  animation: drop 0.25s var(--spring);

  /* A tap must not go through to a button that it hides. */
  pointer-events: auto;
}

.tone {
  color: var(--ink-soft);
  font-size: var(--text-l);
}

.success .tone {
  color: var(--ink-good);
}

.error .tone {
  color: var(--ink-danger);
}

@keyframes drop {
  from {
    transform: translateY(-16px) scale(0.95);
  }
}
</style>
