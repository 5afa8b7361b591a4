<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import IconTimer from '~icons/ph/timer-bold'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenImage from '../../game/board/TokenImage.vue'
import { usePeople } from '../../game/seats/people'
import { t } from '../../kit/i18n/i18n'
import { isolated, listText } from '../../kit/i18n/wording'
import { useSecondsLeft } from '../../game/shown/seconds-left'
import { useTable } from '../../game/shown/table'

const WARNING_SECONDS = 5
/** How many letters fit on one line at the largest size. */
const SHORT = 24
const TIMER_LETTERS = 8
const MOST_LINES = 2

const { askedFor, players, awaited } = useTable()
const people = usePeople()
const { turn: seconds } = useSecondsLeft()

const missed = computed(() => people.standstill?.seats ?? [])
const named = computed(() =>
  (missed.value.length > 0 ? missed : awaited).value.flatMap((seat) => players.value[seat] ?? []),
)
const only = computed(() => (named.value.length === 1 ? named.value[0] : undefined))

const key = computed(() => {
  if (askedFor.value === 'bid' && people.isHeldUp) return 'table.bid.waits'
  if (missed.value.length > 0 || (only.value?.away && !only.value.standIn)) return 'tv.waitingFor'
  if (askedFor.value === 'bid') return 'table.bid.theirs'
  return people.standstill ? 'table.nextUp' : 'table.turn.theirs'
})
const whole = computed(() => t(key.value, { name: listText(named.value.map(({ name }) => isolated(name))) }))

const words = useTemplateRef('words')
const tooLong = ref(false)
watch([whole, () => seconds.value === null], tryWholeText, { immediate: true })

/** Only the browser knows where the lines break. This is over before it paints. */
async function tryWholeText(): Promise<void> {
  tooLong.value = false
  await nextTick()
  if (only.value || !words.value) return
  const lines = words.value.offsetHeight / parseFloat(getComputedStyle(words.value).lineHeight)
  tooLong.value = Math.round(lines) > MOST_LINES
}

/** Too many names for a headline are counted here, and marked in the standings. */
const text = computed(() => {
  if (!tooLong.value) return whole.value
  return t(key.value === 'table.bid.theirs' ? 'table.bid.several' : 'tv.waitingForMany', { count: named.value.length })
})
</script>

<template>
  <h2
    v-if="named.length > 0"
    :key="only?.id"
    class="headline inline lit text-m"
    :class="{ long: text.length + (seconds === null ? 0 : TIMER_LETTERS) > SHORT }"
    :style="{ '--light': only ? TOKEN_COLOURS[only.token] : 'var(--gold)' }"
    data-testid="turn-banner"
  >
    <span v-if="only" class="token inline text-3xl"><TokenImage :token="only.token" /></span>
    <span ref="words" class="text grow wraps" data-large>{{ text }}</span>
    <span
      v-if="seconds !== null"
      class="timer inline gap-xs pill text-xl justify-centre text-white"
      :class="{ urgent: seconds <= WARNING_SECONDS }"
      role="timer"
      data-testid="turn-timer"
    >
      <IconTimer aria-hidden="true" />{{ seconds }}
    </span>
  </h2>
</template>

<style scoped>
.headline {
  align-self: flex-start;
  min-height: 3.75em;
  padding: var(--space-2xs) var(--space-m);
  border-radius: 1.875em;
  box-shadow: 0 0 1.4em -0.2em var(--light);
  line-height: 1;
  animation: pop-in 0.3s var(--spring);
}

.token {
  padding: var(--space-2xs);
  border-radius: 50%;
  background: var(--night);
}

.text {
  padding-inline: var(--space-s);
  font-size: var(--text-3xl);
  font-kerning: none;
  text-align: center;
}

.long .text {
  font-size: var(--text-2xl);
}

.timer {
  min-width: 3.25em;
  padding: var(--space-s);
}

.urgent {
  background: var(--ink-danger);
}
</style>
