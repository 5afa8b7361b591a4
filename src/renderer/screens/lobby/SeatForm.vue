<script setup lang="ts">
import { computed, ref } from 'vue'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import { type PlayerView, type RoomView, TOKENS } from '../../../protocol/room-view'
import type { Failure } from '../../game/session/host-connection'
import { useRoom } from '../../game/session/room-store'
import { t } from '../../kit/i18n/i18n'
import { useSettings } from '../../kit/settings/settings'
import AppButton from '../../kit/ui/AppButton.vue'
import { useNotices } from '../../kit/ui/notices'
import NameField from '../../game/seats/NameField.vue'
import TokenPicker from '../../game/seats/TokenPicker.vue'

/** With `player` it changes that seat, and without it takes a new one. */
const { view, player } = defineProps<{ view: RoomView; player?: PlayerView }>()
const emit = defineEmits<{ done: [] }>()

const room = useRoom()
const settings = useSettings()
const notices = useNotices()

/** The remembered name and token belong to the first person on this screen. */
const isFirst = view.players.find(({ mine }) => mine)?.id === player?.id
const label = computed(() => t(isFirst || player ? 'lobby.seat.name' : 'lobby.seat.theirName'))
const name = ref(player?.name ?? (isFirst ? settings.chosen.name : ''))
const picked = ref(player?.token)
const failure = ref<Failure | null>(null)
let sending = false

const taken = computed(() => view.players.filter(({ id }) => id !== player?.id).map(({ token }) => token))
const token = computed({
  get: () => picked.value ?? [settings.chosen.token, ...TOKENS].find((free) => !taken.value.includes(free)) ?? 'star',
  set: (value) => (picked.value = value),
})

async function submit(): Promise<void> {
  if (sending) return
  const identity = { name: cleanName(name.value), token: token.value }
  const request = player ? ({ type: 'editPlayer', player: player.id } as const) : ({ type: 'sit' } as const)
  sending = true
  failure.value = nameRefusal(identity.name) ?? (await room.request({ ...request, ...identity }))
  sending = false
  if (failure.value) return
  if (isFirst) remember(identity)
  tellIfRenamed(identity)
  emit('done')
}

/** A name that was left as it stood may be the host's "Oscar 2", which belongs to this room only. */
function remember({ name, token }: Pick<PlayerView, 'name' | 'token'>): void {
  settings.chosen.token = token
  if (name !== player?.name) settings.chosen.name = name
}

function tellIfRenamed({ name, token }: Pick<PlayerView, 'name' | 'token'>): void {
  const given = room.view?.players.find((seated) => seated.token === token)?.name ?? name
  if (given !== name) notices.show(t('lobby.seat.renamed', { name: given }))
}
</script>

<template>
  <form class="stack gap-l" @submit.prevent="submit">
    <TokenPicker v-model="token" :taken @update:model-value="failure = null" />
    <NameField v-model="name" :label :failure data-testid="name-input" @input="failure = null">
      <AppButton type="submit" variant="primary" data-testid="take-seat">
        {{ t(player ? 'common.save' : 'lobby.seat.take') }}
      </AppButton>
    </NameField>
  </form>
</template>
