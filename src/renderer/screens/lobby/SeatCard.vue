<script setup lang="ts">
import { computed } from 'vue'
import IconClaim from '~icons/ph/hand-waving-fill'
import IconEdit from '~icons/ph/pencil-simple-fill'
import IconRemove from '~icons/ph/x-bold'
import { shippedBoards } from '../../../engine/board/shipped-boards'
import { rivalOf } from '../../../engine/bots/cast'
import { BOT_LEVELS } from '../../../engine/bots/levels'
import type { PlayerView } from '../../../protocol/room-view'
import RivalPortrait from '../../kit/art/RivalPortrait.vue'
import TokenPortrait from '../../kit/art/TokenPortrait.vue'
import { aboutRival } from '../../game/rivals/rival-words'
import { useSeatClaims } from '../../game/seats/seat-claims'
import { useRoom } from '../../game/session/room-store'
import { t } from '../../kit/i18n/i18n'
import IconButton from '../../kit/ui/IconButton.vue'

const { player } = defineProps<{ player: PlayerView; hosting: boolean }>()
defineEmits<{ edit: []; remove: [] }>()

const room = useRoom()
const claims = useSeatClaims()

const rival = computed(() => rivalOf(player))
/** A lobby knows its board only by name. */
const board = computed(() => shippedBoards().find(({ name }) => name === room.view?.board.name))

const labelled = (deed: string) => ({ variant: 'secondary', label: t(`lobby.${deed}`, { name: player.name }) })

const level = computed({
  get: () => player.bot ?? undefined,
  set: (bot) => void room.tell({ type: 'editPlayer', player: player.id, bot }),
})

const role = computed(() => {
  if (player.bot) return t(`lobby.levels.${player.bot}`)
  if (player.away) return t('table.status.away')
  const roles = [player.mine && t('table.status.you'), player.isHost && t('lobby.role.host')]
  return roles.filter(Boolean).join(' · ') || t('lobby.role.ready')
})
</script>

<template>
  <li class="paper stack gap-xs relative text-centre pops-in" :class="{ holo: player.mine }" data-testid="seat">
    <TokenPortrait :token="player.token" :class="{ away: player.away }">
      <RivalPortrait v-if="rival" class="cover" width="100%" height="100%" :name="rival.name" :token="player.token" />
    </TokenPortrait>
    <span class="visually-hidden">{{ t(`common.tokens.${player.token}`) }}</span>
    <bdi class="display wraps" data-testid="seat-name">{{ player.name }}</bdi>
    <small v-if="rival" class="wraps text-xs" data-testid="seat-habit">{{ aboutRival(rival, board) }}</small>
    <select v-if="player.bot && hosting" v-model="level" :aria-label="t('lobby.levelOf', { name: player.name })">
      <option v-for="value in BOT_LEVELS" :key="value" :value>{{ t(`lobby.levels.${value}`) }}</option>
    </select>
    <span v-else class="role centred">{{ role }}</span>
    <IconButton v-if="player.mine" v-bind="labelled('edit')" :icon="IconEdit" @press="$emit('edit')" />
    <IconButton
      v-else-if="claims.isAvailable(player)"
      v-bind="labelled('claim')"
      :icon="IconClaim"
      data-testid="claim-seat"
      @press="claims.ask(player)"
    />
    <IconButton
      v-if="player.mine || hosting"
      v-bind="labelled('remove')"
      :icon="IconRemove"
      class="remove"
      data-testid="remove-player"
      @press="$emit('remove')"
    />
  </li>
</template>

<style scoped>
li {
  grid-template-rows: 1fr;
  padding: 5px;
  box-shadow: 0 6px 14px var(--shade);
}

.portrait {
  min-height: 4.5em;
  border-radius: var(--radius-small);
}

.away {
  opacity: 0.45;
  filter: grayscale(1);
}

bdi {
  font-size: clamp(0.9375rem, min(1.3vw, 2.4vh), 1.125rem);
}

small {
  line-height: 1.1;
}

.role,
select {
  min-height: var(--target);
  color: var(--ink-soft);
  font-size: var(--text-xs);
  font-weight: 800;
  line-height: 1.1;
}

select {
  padding: 0;
  border: 0;
  outline-color: var(--ink);
  background: var(--card-shade);
  letter-spacing: -0.02em;
  text-align: center;
  color-scheme: light;
}

button {
  --face: var(--panel-raised) padding-box;
  position: absolute;
  top: -8px;
  left: -5px;
  border: 3px solid transparent;
  box-shadow: inset 0 0 0 2px var(--card);
}

.remove {
  right: -5px;
  left: auto;
}
</style>
