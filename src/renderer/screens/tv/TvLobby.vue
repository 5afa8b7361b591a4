<script setup lang="ts">
import { useEventListener, useIdle } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { MAX_PLAYERS } from '../../../engine/state'
import type { RoomView } from '../../../protocol/room-view'
import LogoArt from '../../kit/art/LogoArt.vue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import QrCode from '../../game/invite/QrCode.vue'
import PosterWarning from '../../game/invite/PosterWarning.vue'
import { useRoom } from '../../game/session/room-store'
import { openDialogs } from '../../kit/ui/open-dialogs'
import { SIGNS_OF_LIFE } from './awake'

/** Long enough to read the rules with a hand off the mouse. */
const IDLE_MS = 15_000

const { view } = defineProps<{ view: RoomView }>()
const { t } = useI18n()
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
  <div v-if="shown && view.invite" class="poster" aria-hidden="true" data-testid="tv-lobby" data-tv>
    <StageBackdrop />
    <div class="ticket">
      <QrCode :text="view.invite.link" :label="t('lobby.invite.qr')" />
      <p>{{ t('lobby.invite.scan') }}</p>
      <b>{{ view.invite.code }}</b>
    </div>
    <div class="cast">
      <LogoArt class="logo" />
      <TransitionGroup tag="ul" enter-from-class="arriving">
        <li v-for="{ id, name, token } in view.players" :key="id" :style="{ '--colour': TOKEN_COLOURS[token] }">
          <TokenArt :token /><bdi data-large>{{ name }}</bdi>
        </li>
        <li v-for="free in MAX_PLAYERS - view.players.length" :key="free" class="free">{{ t('lobby.freeSeat') }}</li>
      </TransitionGroup>
      <p>{{ t(`tv.lobby.${view.hosting ? 'wake' : 'wait'}`) }}</p>
    </div>
    <PosterWarning v-if="view.hosting" :view />
  </div>
</template>

<style scoped>
.poster {
  position: fixed;
  inset: 0;
  z-index: 5;
  display: grid;
  grid-template-columns: 25rem 45rem;
  place-content: center;
  align-items: center;
  gap: 4rem;
  background: var(--night);
  font: 500 1.35rem / 1.15 var(--font-display);
  text-align: center;
  isolation: isolate;
  animation: appear 0.5s;
}

/* A mouse clears it by moving. A finger's first tap must not press what lies under it. */
@media (hover: hover) {
  .poster {
    pointer-events: none;
  }
}

.ticket {
  display: grid;
  gap: 0.6rem;
  padding: 1.2rem;
  border-radius: 1.6rem;
  background: var(--holo) #fff;
  color: var(--ink);
  transform: rotate(-2deg);
}

b {
  font-size: 2.2rem;
  font-weight: 600;
}

.cast {
  display: grid;
  justify-items: center;
  gap: 1.2rem;
}

.cast > p {
  padding: 0.2em 0.8em;
  border-radius: 1em;
  background: var(--night);
}

.logo {
  width: 26rem;
}

ul {
  display: grid;
  grid-auto-rows: 11rem;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.8rem;
  width: 100%;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  place-content: center;
  justify-items: center;
  padding-inline: 0.5rem;
  border-radius: 1.4rem;
  background: var(--panel);
  box-shadow: inset 0 0 0 0.17rem var(--colour, var(--line));
  color: var(--colour);
  transition: transform 0.5s var(--spring);
}

li svg {
  font-size: 6rem;
}

bdi {
  font-size: 1.7rem;
  font-weight: 600;
  line-height: 1;
  overflow-wrap: anywhere;
}

.free {
  background: var(--well);
  color: var(--text-soft);
}

.arriving {
  transform: scale(0.2);
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
