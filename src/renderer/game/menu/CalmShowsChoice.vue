<script setup lang="ts">
import type { RoomView } from '../../../protocol/room-view'
import { t } from '../../kit/i18n/i18n'
import ToggleSwitch from '../../kit/ui/ToggleSwitch.vue'
import { useRoom } from '../session/room-store'

defineProps<{ view: RoomView }>()
const room = useRoom()
</script>

<template>
  <!-- A guest is only told that it is on. -->
  <ToggleSwitch
    v-if="(view.rules.shows || view.rules.backstage) && (view.hosting || view.calmShows)"
    :model-value="view.calmShows"
    :label="t('show.calm.name')"
    :hint="t('show.calm.hint')"
    :disabled="!view.hosting"
    data-testid="calm-shows"
    @update:model-value="room.tell({ type: 'configure', calmShows: $event })"
  />
</template>
