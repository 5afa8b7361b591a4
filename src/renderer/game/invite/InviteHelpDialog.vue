<script setup lang="ts">
import { computed, useId } from 'vue'
import type { RoomView } from '../../../protocol/room-view'
import { t } from '../../kit/i18n/i18n'
import { useFirewall } from '../session/firewall'
import { useRoom } from '../session/room-store'
import AppDialog from '../../kit/ui/AppDialog.vue'
import type { InviteTrouble } from './invite-trouble'

const open = defineModel<boolean>('open', { required: true })
const { view } = defineProps<{ view: RoomView; trouble: InviteTrouble | null }>()

const room = useRoom()
const firewall = useFirewall()
const adapterId = useId()

const address = computed({
  get: () => view.invite?.address,
  set: (value) => void room.tell({ type: 'configure', address: value }),
})
const steps = computed(() => ['wifi', 'vpn', firewall.system ?? 'firewall'])
const port = computed(() => /:(\d+)\//.exec(view.invite?.link ?? '')?.[1])
</script>

<template>
  <AppDialog v-model:open="open" :title="t('network.help.title')">
    <div class="stack gap-l" data-testid="invite-help-text">
      <template v-if="trouble">
        <p>{{ t(`network.trouble.${trouble}.cause`) }}</p>
        <p class="cure well field-name">{{ t(`network.trouble.${trouble}.cure`) }}</p>
        <p class="soft">{{ t('network.trouble.follows') }}</p>
      </template>
      <ol v-else class="numbered stack gap-l">
        <li v-for="step in steps" :key="step">
          <strong class="field-name">{{ t(`network.help.${step}.title`) }}</strong>
          <p class="soft">{{ t(`network.help.${step}.text`, { port }) }}</p>
        </li>
      </ol>
      <div v-if="view.adapters.length > 1" class="stack gap-xs">
        <label :for="adapterId">{{ t('network.adapter.choose') }}</label>
        <select :id="adapterId" v-model="address">
          <option v-for="adapter in view.adapters" :key="adapter.address" :value="adapter.address">
            {{ t(adapter.likely ? 'network.adapter.likely' : 'network.adapter.unlikely', adapter) }}
          </option>
        </select>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.cure {
  border: 2px solid var(--gold);
}
</style>
