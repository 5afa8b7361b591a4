<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import IconCopy from '~icons/ph/copy-bold'
import type { RoomView } from '../../../protocol/room-view'
import { t } from '../../kit/i18n/i18n'
import { optionsOf } from '../../kit/i18n/wording'
import IconButton from '../../kit/ui/IconButton.vue'
import { useRoom } from '../session/room-store'
import ChoiceGroup from '../../kit/ui/ChoiceGroup.vue'
import { useNotices } from '../../kit/ui/notices'
import { copyField } from './copy-field'
import QrCode from './QrCode.vue'
import InviteHelp from './InviteHelp.vue'

const { view, invite } = defineProps<{ view: RoomView; invite: NonNullable<RoomView['invite']> }>()

const room = useRoom()
const notices = useNotices()
const field = useTemplateRef('field')

const access = computed({
  get: () => (view.access === 'private' ? 'private' : 'open'),
  set: (value) => void room.tell({ type: 'configure', access: value }),
})

async function copy(): Promise<void> {
  if (field.value && (await copyField(field.value))) notices.show(t('lobby.invite.copied'), 'success')
  else notices.show(t('lobby.invite.copyByHand'))
}
</script>

<template>
  <div class="stack gap-l">
    <div class="ticket paper stack gap-xs items-centre text-centre holo">
      <QrCode class="qr" :text="invite.link" :label="t('lobby.invite.qr')" />
      <small class="heavy">{{ t('lobby.invite.scan') }}</small>
      <p class="code full-width" :class="{ long: invite.code.length > 11 }">
        <small class="heavy">{{ t('lobby.invite.code') }}</small>
        <strong class="display" data-testid="invite-code" translate="no">{{ invite.code }}</strong>
      </p>
    </div>
    <div class="inline">
      <input
        ref="field"
        class="ellipsis full-width soft"
        readonly
        :value="invite.link"
        :aria-label="t('lobby.invite.link')"
        data-testid="invite-link"
        @focus="field?.select()"
      />
      <IconButton :icon="IconCopy" :label="t('lobby.invite.copy')" variant="secondary" @press="copy" />
    </div>
    <template v-if="view.hosting">
      <InviteHelp :view />
      <ChoiceGroup
        v-model="access"
        :label="t('lobby.invite.access')"
        :options="optionsOf(['open', 'private'], 'lobby.invite')"
        :hint="t(`lobby.invite.${access}Hint`)"
        hide-label
      />
    </template>
  </div>
</template>

<style scoped>
.ticket {
  padding: var(--space-l) var(--space-l) var(--space-m);
  container-type: inline-size;
}

/* In a low window it takes what the rest of the lobby's column leaves. */
.qr {
  width: min(100%, clamp(9rem, 100vh - 31.5rem, 30vh));
}

small {
  line-height: 1.25;
}

.code {
  display: grid;
  padding-top: var(--space-s);
  border-top: 2px dashed var(--line-strong);
}

strong {
  font-size: min(2.5rem, 12cqw);
  letter-spacing: 0.04em;
  user-select: all;
}

.long strong {
  font-size: min(2.25rem, 9cqw);
}
</style>
