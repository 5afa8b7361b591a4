<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconHelp from '~icons/ph/lifebuoy-bold'
import IconWarning from '~icons/ph/warning-fill'
import type { RoomView } from '../../../protocol/room-view'
import { useInviteNews } from './invite-news'
import InviteHelpDialog from './InviteHelpDialog.vue'

const { view } = defineProps<{ view: RoomView }>()

const { t } = useI18n()
const open = ref(false)
const { trouble, news } = useInviteNews(() => view)
</script>

<template>
  <div aria-live="polite">
    <button type="button" :class="{ news }" data-testid="invite-help" @click="open = true">
      <component :is="trouble ? IconWarning : IconHelp" aria-hidden="true" />
      <span v-if="news"
        >{{ t(`network.news.${news}`) }} <u>{{ t('network.news.whatToDo') }}</u></span
      >
      <span v-else>{{ t('network.help.title') }}</span>
    </button>
  </div>
  <InviteHelpDialog v-model:open="open" :view :trouble />
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  width: 100%;
  min-height: 44px;
  padding: 0.25rem 0.625rem;
  border: 0;
  border-radius: var(--radius);
  background: var(--well);
  color: var(--text-soft);
  font-size: 0.875rem;
  line-height: 1.25;
  text-align: start;
}

button:hover {
  color: var(--text);
}

button.news {
  background: var(--gold);
  color: var(--ink);
  font-weight: 800;
  animation: speak-up 0.4s var(--spring);
}

svg {
  font-size: 1.25rem;
}

u {
  white-space: nowrap;
}

@keyframes speak-up {
  from {
    transform: scale(0.9);
    opacity: 0;
  }
}
</style>
