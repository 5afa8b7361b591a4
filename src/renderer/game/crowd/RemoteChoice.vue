<script setup lang="ts">
import { computed, useId } from 'vue'
import type { RoomView } from '../../../protocol/room-view'
import { t } from '../../kit/i18n/i18n'
import { useRoom } from '../session/room-store'

const { view } = defineProps<{ view: RoomView }>()

const room = useRoom()
const id = useId()
const holder = computed(() => view.players.find((player) => player.id === view.remote?.player))
const choices = computed(() =>
  view.players.filter((each) => each === holder.value || view.remoteTakers.includes(each.id)),
)
const chosen = computed({
  get: () => holder.value?.id ?? null,
  set: (player) => void room.tell({ type: 'lendRemote', player }),
})
</script>

<template>
  <div v-if="choices.length > 0" class="cluster spread gap-xs" data-testid="remote">
    <template v-if="view.hosting">
      <label :for="id" class="field-name">{{ t('crowd.remote.name') }}</label>
      <select :id v-model="chosen" :aria-describedby="`${id}-hint`" data-testid="lend-remote">
        <option :value="null">{{ t('crowd.remote.nobody') }}</option>
        <option v-for="player in choices" :key="player.id" :value="player.id">{{ player.name }}</option>
      </select>
    </template>
    <template v-else>
      <span class="field-name">{{ t('crowd.remote.name') }}</span>
      <bdi class="wraps">{{ holder?.name }}</bdi>
    </template>
    <small :id="`${id}-hint`" class="soft">{{ t('crowd.remote.hint') }}</small>
  </div>
</template>

<style scoped>
select {
  max-width: min(100%, 10em);
  text-overflow: ellipsis;
}

small {
  flex: 1 1 14em;
  line-height: 1.25;
}
</style>
