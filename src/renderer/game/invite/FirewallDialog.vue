<script setup lang="ts">
import IconShield from '~icons/ph/shield-check-fill'
import { t } from '../../kit/i18n/i18n'
import { useFirewall } from '../session/firewall'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'

const firewall = useFirewall()
const inBrowser = !window.desktop
</script>

<template>
  <AppDialog
    v-if="firewall.question && firewall.system"
    open
    :title="t(`network.firewall.${firewall.system}.title`)"
    @update:open="firewall.question?.answer(false)"
  >
    <div class="stack gap-l" data-testid="firewall-explanation">
      <p>{{ t(`network.firewall.${firewall.question.need}`) }}</p>
      <p class="inline gap-l display text-gold text-l">
        <IconShield class="text-3xl" aria-hidden="true" />{{ t(`network.firewall.${firewall.system}.answer`) }}
      </p>
      <p class="soft">
        {{ t(`network.firewall.${firewall.system}.otherwise`) }}
        <template v-if="inBrowser">{{ t(`network.firewall.${firewall.system}.name`) }}</template>
      </p>
    </div>
    <template #actions>
      <AppButton variant="ghost" data-testid="firewall-later" @click="firewall.question?.answer(false)">
        {{ t('network.firewall.later') }}
      </AppButton>
      <AppButton variant="primary" autofocus data-testid="firewall-go" @click="firewall.question?.answer(true)">
        {{ t('common.continue') }}
      </AppButton>
    </template>
  </AppDialog>
</template>
