<script setup lang="ts">
import { computed, watch } from 'vue'
import IconTimer from '~icons/ph/timer-bold'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { usePeople } from '../seats/people'
import { t } from '../../kit/i18n/i18n'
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
const { info, askedFor, players, awaited, asked, myTurn, mySeats } = useTable()
const room = useRoom()
const people = usePeople()
const { turn: seconds } = useSecondsLeft()

const shortNames = computed(() => callNames(info.players))
const seats = computed(() => (myTurn.value ? asked : awaited).value)
const player = computed(() => players.value[seats.value[0] ?? -1])
const several = computed(() => seats.value.length > 1)
const aside = computed(() => call === 'vote' || call === 'offer' || call === 'claim')
const text = computed(() => {
  if (aside.value || (call === 'debt' && mySeats.value.length === 1)) return t(`table.asked.${call}`)
  if (askedFor.value === 'bid' && people.isHeldUp) return t('table.bid.waits')
  if (several.value) return t(myTurn.value ? 'table.bid.allYours' : 'table.bid.several', { count: seats.value.length })
  const name = isolated(brief ? shortNames.value[seats.value[0] ?? -1] : player.value?.name)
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
    class="banner pill inline gap-s rigid pops-in"
    :class="{ lit: myTurn && !call, called: call }"
    :style="{ '--light': several ? 'var(--gold)' : TOKEN_COLOURS[player.token] }"
    data-testid="turn-banner"
  >
    <span v-if="!several && !aside" class="token text-xl"><TokenImage :token="player.token" /></span>
    <span class="wraps" :class="{ 'text-xl': call && (seconds === null || text.length <= SHORT) }">{{ text }}</span>
    <span
      v-if="seconds !== null && (myTurn || !aside)"
      class="timer inline gap-2xs text-xs nowrap"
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
  max-width: 100%;
  min-height: 1.8em;
  box-shadow: inset 0 0 0 2px var(--light);
  line-height: 1;
}

.called {
  box-shadow: 0 0 0 2px var(--text);
}

.token {
  display: flex;
  margin-left: -0.42em;
  padding: 0.08em;
  border-radius: 1em;
  background: var(--night);
}

.timer {
  min-width: 3.2em;
  padding: var(--space-2xs);
  border-radius: 1em;
}

.urgent {
  background: var(--ink-danger);
  color: var(--text);
}
</style>
