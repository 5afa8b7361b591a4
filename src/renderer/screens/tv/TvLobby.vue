<script setup lang="ts">
import { useEventListener, useIdle } from '@vueuse/core'
import { computed } from 'vue'
import { MAX_PLAYERS } from '../../../engine/state'
import type { RoomView } from '../../../protocol/room-view'
import LogoArt from '../../kit/art/LogoArt.vue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import PlayerFace from '../../game/rivals/PlayerFace.vue'
import QrCode from '../../game/invite/QrCode.vue'
import PosterWarning from '../../game/invite/PosterWarning.vue'
import { useRoom } from '../../game/session/room-store'
import { t } from '../../kit/i18n/i18n'
import { openDialogs } from '../../kit/ui/open-dialogs'
import { SIGNS_OF_LIFE } from './awake'

/** Long enough to read the rules with a hand off the mouse. */
const IDLE_MS = 15_000

const { view } = defineProps<{ view: RoomView }>()
const room = useRoom()
const { idle } = useIdle(IDLE_MS, { events: [...SIGNS_OF_LIFE, 'input', 'wheel'] })

/** A poster lies over the lobby while nobody is at the keys. It hides nothing that needs an answer. */
const shown = computed(() => {
  const needsAnswer = view.claims.length > 0 || openDialogs.size > 0
  return idle.value && room.connected && !needsAnswer
})

/** The key that takes the poster away must not press the button that has the focus under it. */
function onlyWake(event: KeyboardEvent): void {
  if (shown.value && view.invite && (event.key === ' ' || event.key === 'Enter')) event.preventDefault()
}

useEventListener('keydown', onlyWake, { capture: true })
</script>

<template>
  <div v-if="shown && view.invite" class="poster centred display text-xl" aria-hidden="true" data-testid="tv-lobby">
    <StageBackdrop />
    <div class="ticket stack paper lit full-width">
      <QrCode :text="view.invite.link" :label="t('lobby.invite.qr')" />
      <p>{{ t('lobby.invite.scan') }}</p>
      <b class="text-xl">{{ view.invite.code }}</b>
    </div>
    <div class="centred gap-xl">
      <LogoArt class="logo" />
      <TransitionGroup tag="ul" class="bare" enter-active-class="arriving">
        <li
          v-for="{ id, name, token, bot } in view.players"
          :key="id"
          class="centred"
          :style="{ '--colour': TOKEN_COLOURS[token] }"
        >
          <PlayerFace :player="{ id, name, token, bot }" /><bdi class="wraps text-l" data-large>{{ name }}</bdi>
        </li>
        <li v-for="free in MAX_PLAYERS - view.players.length" :key="free" class="centred soft">
          {{ t('lobby.freeSeat') }}
        </li>
      </TransitionGroup>
      <p class="pill">{{ t(`tv.lobby.${view.hosting ? 'wake' : 'wait'}`) }}</p>
    </div>
    <PosterWarning v-if="view.hosting" :view />
  </div>
</template>

<style scoped>
.poster {
  position: fixed;
  inset: 0;
  z-index: 5;
  grid-template-columns: 25rem 45rem;
  gap: var(--space-3xl);
  animation: fade-in 0.5s;
}

/* A mouse clears it by moving. A finger's first tap must not press what lies under it. */
@media (hover: hover) {
  .poster {
    pointer-events: none;
  }
}

.ticket {
  --light: var(--holo);
  padding: var(--space-xl);
  transform: rotate(-2deg);
}

.logo {
  width: 26rem;
}

ul {
  display: grid;
  grid-template: repeat(2, 11rem) / repeat(3, 14.4rem);
  gap: var(--space-m);
}

li {
  padding-inline: var(--space-s);
  border-radius: 1em;
  background: var(--well);
  box-shadow: inset 0 0 0 0.125em var(--colour, var(--line));
}

li img {
  font-size: var(--text-5xl);
}

bdi {
  color: var(--colour);
}

.arriving {
  animation: pop-in 0.5s var(--spring);
}
</style>
