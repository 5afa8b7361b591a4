<script setup lang="ts">
import { computed, useId } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoomView } from '../../../protocol/room-view'
import { useFirewall } from '../session/firewall'
import { useRoom } from '../session/room-store'
import AppDialog from '../../kit/ui/AppDialog.vue'
import type { InviteTrouble } from './invite-trouble'

const open = defineModel<boolean>('open', { required: true })
const { view } = defineProps<{ view: RoomView; trouble: InviteTrouble | null }>()

const { t } = useI18n()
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
    <div class="help" data-testid="invite-help-text">
      <template v-if="trouble">
        <p>{{ t(`network.trouble.${trouble}.cause`) }}</p>
        <p class="cure">{{ t(`network.trouble.${trouble}.cure`) }}</p>
        <p class="soft">{{ t('network.trouble.follows') }}</p>
      </template>
      <ol v-else>
        <li v-for="step in steps" :key="step">
          <strong>{{ t(`network.help.${step}.title`) }}</strong>
          {{ t(`network.help.${step}.text`, { port }) }}
        </li>
      </ol>
      <div v-if="view.adapters.length > 1" class="adapter">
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
.help,
ol,
.adapter {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.875rem;
}

ol {
  padding-inline-start: 1.5rem;
}

li,
.soft {
  color: var(--text-soft);
  font-size: 0.9375rem;
}

li::marker,
strong {
  font: 500 1.125rem var(--font-display);
}

li::marker {
  color: var(--accent);
}

strong {
  display: block;
  color: var(--text);
}

.cure {
  padding: 0.875rem;
  border: 2px solid var(--gold);
  border-radius: var(--radius);
  background: var(--well);
  font: 500 1.125rem/1.3 var(--font-display);
}

.adapter {
  gap: 0.25rem;
}
</style>
