<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconClaim from '~icons/ph/hand-waving-fill'
import IconEdit from '~icons/ph/pencil-simple-fill'
import IconRemove from '~icons/ph/x-bold'
import { BOT_LEVELS } from '../../../engine/bots/levels'
import type { PlayerView } from '../../../protocol/room-view'
import GroupPattern from '../../kit/art/GroupPattern.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { useSeatClaims } from '../../game/seats/seat-claims'
import { useRoom } from '../../game/session/room-store'

const { player } = defineProps<{ player: PlayerView; hosting: boolean }>()
defineEmits<{ edit: []; remove: [] }>()

const { t } = useI18n()
const room = useRoom()
const claims = useSeatClaims()

const level = computed({
  get: () => player.bot ?? undefined,
  set: (bot) => void room.tell({ type: 'editPlayer', player: player.id, bot }),
})

const role = computed(() => {
  if (player.bot) return t(`lobby.levels.${player.bot}`)
  if (player.away) return t('lobby.role.away')
  const roles = [player.mine && t('lobby.role.you'), player.isHost && t('lobby.role.host')]
  return roles.filter(Boolean).join(' · ') || t('lobby.role.ready')
})
</script>

<template>
  <li class="photocard" :class="{ mine: player.mine, away: player.away }" data-testid="seat">
    <div class="picture">
      <GroupPattern class="pattern" :name="player.token" :colour="TOKEN_COLOURS[player.token]" />
      <TokenArt class="token" :token="player.token" />
      <span class="visually-hidden">{{ t(`common.tokens.${player.token}`) }}</span>
    </div>
    <bdi class="name" data-testid="seat-name">{{ player.name }}</bdi>
    <select v-if="player.bot && hosting" v-model="level" :aria-label="t('lobby.levelOf', { name: player.name })">
      <option v-for="value in BOT_LEVELS" :key="value" :value>{{ t(`lobby.levels.${value}`) }}</option>
    </select>
    <span v-else class="role">{{ role }}</span>
    <button
      v-if="player.mine"
      type="button"
      class="corner edit"
      :aria-label="t('lobby.edit', { name: player.name })"
      @click="$emit('edit')"
    >
      <IconEdit aria-hidden="true" />
    </button>
    <button
      v-else-if="claims.isAvailable(player)"
      type="button"
      class="corner edit"
      data-testid="claim-seat"
      :aria-label="t('lobby.claim', { name: player.name })"
      :title="t('lobby.claim', { name: player.name })"
      @click="claims.ask(player)"
    >
      <IconClaim aria-hidden="true" />
    </button>
    <button
      v-if="player.mine || hosting"
      type="button"
      class="corner remove"
      data-testid="remove-player"
      :aria-label="t('lobby.remove', { name: player.name })"
      @click="$emit('remove')"
    >
      <IconRemove aria-hidden="true" />
    </button>
  </li>
</template>

<style scoped>
.photocard {
  position: relative;
  display: flex;
  flex-direction: column;
  padding: 5px;
  border-radius: var(--radius);
  background: var(--card);
  box-shadow: 0 6px 14px #08021c80;
  color: var(--ink);
  text-align: center;
  animation: arrive 0.35s var(--spring);
}

.mine {
  background: var(--holo);
}

.picture {
  position: relative;
  flex: 1;
  min-height: 3.5rem;
  overflow: hidden;
  border-radius: 12px;
}

.pattern,
.token {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.token {
  inset: 9%;
  width: 82%;
  height: 82%;
}

.away .picture {
  opacity: 0.45;
  filter: grayscale(1);
}

.name {
  margin: 0.25rem 0 0.125rem;
  font: 600 var(--name-size, clamp(0.9375rem, 1.3vw, 1.125rem)) / 1.15 var(--font-display);
  overflow-wrap: anywhere;
}

.role,
select {
  min-height: 44px;
  color: var(--ink-soft);
  font-size: 0.8125rem;
  font-weight: 800;
}

.role {
  display: grid;
  place-items: center;
  line-height: 1.1;
}

select {
  width: 100%;
  padding: 0;
  border: 0;
  border-radius: 11px;
  outline-color: var(--ink);
  background: var(--card-shade);
  text-align: center;
  cursor: pointer;
  color-scheme: light;
}

/* The arrow would cut off the longest level. */
@media (max-width: 400px) {
  select {
    font-size: 0.75rem;
    letter-spacing: -0.02em;
  }
}

.corner {
  position: absolute;
  top: -8px;
  display: grid;
  place-items: center;
  width: 44px;
  height: 44px;
  padding: 0;
  border: 3px solid transparent;
  border-radius: 50%;
  background: var(--panel-raised) padding-box;
  box-shadow: inset 0 0 0 2px var(--card);
  color: var(--text);
  font-size: 1rem;
}

.corner:hover {
  background-color: var(--ink-danger);
}

.edit {
  left: -5px;
}

.remove {
  right: -5px;
}

@keyframes arrive {
  from {
    transform: scale(0.7) rotate(-6deg);
  }
}
</style>
