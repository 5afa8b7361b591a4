<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconTimer from '~icons/ph/timer-bold'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { usePeople } from '../seats/people'
import { isolated } from '../../kit/i18n/wording'
import { useRoom } from '../session/room-store'
import { playSound } from '../../kit/sound/sound'
import TokenImage from '../board/TokenImage.vue'
import { useSecondsLeft } from '../shown/seconds-left'
import type { Call } from './mood'
import { callNames } from '../shown/call-names'
import { useTable } from '../shown/table'

const WARNING_SECONDS = 5
/** Beside the timer, a text of more letters has no room to be enlarged. */
const SHORT = 14

/** `brief`: long names are shortened. `call`: the stage is lit up for this, and the banner says why. */
const { brief, call } = defineProps<{ brief?: boolean; call?: Call | null }>()
const { t } = useI18n()
const { info, askedFor, players, awaited, asked, myTurn, mySeats } = useTable()
const room = useRoom()
const people = usePeople()
const { turn: seconds } = useSecondsLeft()

const shortNames = callNames(info.players)
const seats = computed(() => (myTurn.value ? asked : awaited).value)
const player = computed(() => players.value[seats.value[0] ?? -1])
const several = computed(() => seats.value.length > 1)
const aside = computed(() => call === 'vote' || call === 'offer' || call === 'claim')
const text = computed(() => {
  if (aside.value || (call === 'debt' && mySeats.value.length === 1)) return t(`table.asked.${call}`)
  if (askedFor.value === 'bid' && people.isHeldUp) return t('table.bid.waits')
  if (several.value) return t(myTurn.value ? 'table.bid.allYours' : 'table.bid.several', { count: seats.value.length })
  const name = isolated(brief ? shortNames[seats.value[0] ?? -1] : player.value?.name)
  const question = askedFor.value
  if (myTurn.value) return t(`table.${question}.${mySeats.value.length > 1 ? 'named' : 'yours'}`, { name })
  const isHeldUp = question === 'turn' && (people.standstill || !room.connected)
  return t(isHeldUp ? 'table.nextUp' : `table.${question}.theirs`, { name })
})
const urgent = computed(() => seconds.value !== null && seconds.value <= WARNING_SECONDS)

watch(seconds, () => urgent.value && myTurn.value && playSound('tick'))
</script>

<template>
  <h2
    v-if="player"
    :key="player.id"
    class="banner"
    :class="{ mine: myTurn, several: several || aside, lit: call }"
    :style="{ '--colour': several ? 'var(--gold)' : TOKEN_COLOURS[player.token] }"
    data-testid="turn-banner"
  >
    <span v-if="!several && !aside" class="token"><TokenImage :token="player.token" /></span>
    <span class="text" :class="{ long: seconds !== null && text.length > SHORT }">{{ text }}</span>
    <span
      v-if="seconds !== null && (myTurn || !aside)"
      class="timer"
      :class="{ urgent }"
      role="timer"
      data-testid="turn-timer"
    >
      <IconTimer aria-hidden="true" />{{ t('table.seconds', { seconds }) }}
    </span>
  </h2>
</template>

<style scoped>
.banner {
  display: flex;
  align-items: center;
  gap: 0.4em;
  max-width: 100%;
  padding: 0.12em 0.75em 0.12em 0.12em;
  border-radius: 1em;
  background: var(--night);
  box-shadow: inset 0 0 0 2px var(--colour);
  font-size: 1em;
  line-height: 1;
  animation: enter 0.3s var(--spring);
}

.mine {
  background: var(--colour);
  box-shadow: 0 0 1em -0.1em var(--colour);
  color: var(--ink);
}

.token {
  display: flex;
  padding: 0.08em;
  border-radius: 1em;
  font-size: 1.4em;
}

.several {
  min-height: 1.8em;
  padding-left: 0.75em;
}

.mine .token {
  background: var(--night);
}

.banner.lit {
  background: var(--night);
  box-shadow: 0 0 0 2px #fff;
  color: var(--text);
}

.lit .text:not(.long) {
  font-size: 1.3em;
}

.text {
  overflow-wrap: anywhere;
}

.timer {
  display: flex;
  align-items: center;
  min-width: 3.2em;
  padding: 0.15em 0.3em;
  border-radius: 1em;
  font-size: max(12px, 0.75em);
  white-space: nowrap;
}

.urgent {
  background: var(--ink-danger);
  color: #fff;
}

@keyframes enter {
  from {
    transform: scale(0.7);
  }
}
</style>
