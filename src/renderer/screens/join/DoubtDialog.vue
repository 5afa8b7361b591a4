<script setup lang="ts">
import { useRoom } from '../../game/session/room-store'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'

const room = useRoom()

function answer(isTheHost: boolean): void {
  if (room.doubtedAddress) room.settleDoubt(room.doubtedAddress, isTheHost)
}
</script>

<template>
  <!-- The next address gets a dialog of its own, with the focus back on the safe answer. -->
  <AppDialog
    v-if="room.doubtedAddress"
    :key="room.doubtedAddress"
    open
    :title="t('join.doubt.title')"
    size="small"
    @update:open="answer(false)"
  >
    <p class="wraps" data-testid="doubt">{{ t('join.doubt.text', { host: room.doubtedAddress }) }}</p>
    <template #actions>
      <AppButton variant="ghost" autofocus data-testid="doubt-no" @click="answer(false)">
        {{ t('join.doubt.no') }}
      </AppButton>
      <AppButton variant="primary" data-testid="doubt-yes" @click="answer(true)">{{ t('join.doubt.yes') }}</AppButton>
    </template>
  </AppDialog>
</template>
