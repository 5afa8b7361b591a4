<script setup lang="ts">
import { onScopeDispose, shallowReactive } from 'vue'
import type { Seat } from '../../../engine/state'
import type { Reaction } from '../../../protocol/room-view'
import ReactionArt from '../../kit/art/ReactionArt.vue'
import { t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { playSound } from '../../kit/sound/sound'
import { anchorPoint } from '../shown/anchors'
import { useTable } from '../shown/table'

const SHOWN_MS = 2400

const { players } = useTable()
const match = useMatch()
const bubbles = shallowReactive(new Map<Seat, { id: number; reaction: Reaction; x: number; y: number }>())
let count = 0

onScopeDispose(
  useRoom().onReaction(({ seat, reaction }) => {
    // A player who is out has no token on the board.
    const point = anchorPoint(`token-${seat}`) ?? anchorPoint(`purse-${seat}`)
    // A bot's cheer at the end would tell who has won.
    if (!point || match.latest?.state.outcome) return
    const id = ++count
    bubbles.set(seat, { id, reaction, ...point })
    playSound('reaction')
    setTimeout(() => bubbles.get(seat)?.id === id && bubbles.delete(seat), SHOWN_MS)
  }),
)
</script>

<template>
  <div class="bubbles text-3xl click-through" aria-live="polite">
    <div
      v-for="[seat, { id, reaction, x, y }] in bubbles"
      :key="id"
      class="bubble"
      :class="{ below: y < 150 }"
      :style="{ '--x': `${x}px`, top: `${y}px` }"
      data-testid="reaction-bubble"
      :data-seat="seat"
    >
      <ReactionArt :reaction />
      <span class="visually-hidden">{{ isolated(players[seat]?.name) }}: {{ t(`common.reactions.${reaction}`) }}</span>
    </div>
  </div>
</template>

<style scoped>
.bubbles {
  position: fixed;
  top: 0;
  left: 0;
  z-index: 6;
}

.bubble {
  position: absolute;
  left: min(var(--x), 100vw - 1.6em);
  display: grid;
  margin-top: -1.9em;
  padding: 0.22em;
  border-radius: 50% 50% 50% 0.1em;
  background: var(--card);
  box-shadow: 0 0.08em 0.25em var(--shade);
  transform-origin: 0 100%;
  animation: pop-in 0.35s var(--spring);
}

.below {
  margin-top: 0.45em;
  border-radius: 0.1em 50% 50%;
  transform-origin: 0 0;
}
</style>
