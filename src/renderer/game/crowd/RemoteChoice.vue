<script setup lang="ts">
import { computed, useId } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoomView } from '../../../protocol/room-view'
import { useRoom } from '../session/room-store'

const { view } = defineProps<{ view: RoomView }>()

const { t } = useI18n()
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
  <div v-if="choices.length > 0" class="remote" data-testid="remote">
    <template v-if="view.hosting">
      <label :for="id" class="name">{{ t('crowd.remote.name') }}</label>
      <select :id v-model="chosen" :aria-describedby="`${id}-hint`" data-testid="lend-remote">
        <option :value="null">{{ t('crowd.remote.nobody') }}</option>
        <option v-for="player in choices" :key="player.id" :value="player.id">{{ player.name }}</option>
      </select>
    </template>
    <template v-else>
      <span class="name">{{ t('crowd.remote.name') }}</span>
      <bdi>{{ holder?.name }}</bdi>
    </template>
    <small :id="`${id}-hint`">{{ t('crowd.remote.hint') }}</small>
  </div>
</template>

<style scoped>
.remote {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0.25rem 0.75rem;
}

.name {
  font: 500 1.0625rem var(--font-display);
}

select {
  max-width: min(100%, 10rem);
  min-height: 44px;
  text-overflow: ellipsis;
}

bdi {
  overflow-wrap: anywhere;
}

small {
  width: 100%;
  color: var(--text-soft);
  line-height: 1.25;
}

/* A low laptop has width to spare, and the row must stay above the fold. */
@media (min-width: 1000px) and (max-height: 46em) {
  small {
    flex: 1 1 12rem;
  }
}
</style>
