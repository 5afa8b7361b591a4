<script setup lang="ts">
import { joinLink } from '../../game/session/join'
import { useRoom } from '../../game/session/room-store'
import { useScreen } from '../../game/session/screen'
import { t } from '../../kit/i18n/i18n'
import ConfirmDialog from '../../kit/ui/ConfirmDialog.vue'

const room = useRoom()
const screen = useScreen()
</script>

<template>
  <ConfirmDialog
    :open="screen.invitation !== null"
    :title="t('join.invitation.title')"
    :confirm-label="t('join.join')"
    confirm-testid="link-confirm"
    @update:open="screen.invitation = null"
    @confirm="screen.invitation && joinLink(screen.invitation)"
  >
    <div class="stack wraps">
      <p>{{ t('join.invitation.text', { host: screen.invitation?.host }) }}</p>
      <p v-if="room.view">
        {{ t(room.view.savingFails ? 'join.invitation.leavesUnsaved' : 'join.invitation.leaves') }}
      </p>
    </div>
  </ConfirmDialog>
</template>
