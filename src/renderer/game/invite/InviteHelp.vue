<script setup lang="ts">
import { ref } from 'vue'
import IconHelp from '~icons/ph/lifebuoy-bold'
import IconWarning from '~icons/ph/warning-fill'
import type { RoomView } from '../../../protocol/room-view'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { useInviteNews } from './invite-news'
import InviteHelpDialog from './InviteHelpDialog.vue'

const { view } = defineProps<{ view: RoomView }>()

const open = ref(false)
const { trouble, news } = useInviteNews(() => view)
</script>

<template>
  <div aria-live="polite">
    <AppButton variant="row" :class="{ news }" data-testid="invite-help" @click="open = true">
      <component :is="trouble ? IconWarning : IconHelp" class="text-xl" aria-hidden="true" />
      <span v-if="news"
        >{{ t(`network.news.${news}`) }} <u class="nowrap">{{ t('network.news.whatToDo') }}</u></span
      >
      <span v-else>{{ t('network.help.title') }}</span>
    </AppButton>
  </div>
  <InviteHelpDialog v-model:open="open" :view :trouble />
</template>

<style scoped>
button {
  --face: var(--well);
  color: var(--text-soft);
  font: 600 var(--text-s) / 1.25 var(--font-text);
}

.news {
  --face: var(--dimmer), var(--gold);
  background-blend-mode: multiply;
  color: var(--ink);
  font-weight: 800;
  animation: pop-in 0.4s var(--spring);
}
</style>
