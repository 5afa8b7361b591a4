<script setup lang="ts">
// A card that was played on this screen's player. It has no timer, since their phone may lie locked on the table.
import { computed, shallowRef } from 'vue'
import IconClose from '~icons/ph/x-bold'
import type { EventOf, GameEvent } from '../../../engine/events'
import { playersAt } from '../../../engine/record/takeover'
import type { Seat } from '../../../engine/state'
import BackstagePass from '../../kit/art/BackstagePass.vue'
import { t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'
import AppButton from '../../kit/ui/AppButton.vue'
import { eventText } from '../log/log-text'
import { useMatch } from '../session/match-store'
import { useTable } from '../shown/table'

interface Hit {
  played: EventOf<'backstagePlayed'>
  victim?: Seat
  outcome?: GameEvent
}

const { recent, mySeats, info } = useTable()
const match = useMatch()
const closed = shallowRef<GameEvent[]>([])

/** Each stays until it is closed, or its victim rolls or plays a card. */
function openHits(events: readonly GameEvent[]): Hit[] {
  let hits: Hit[] = []
  let latest: Hit | undefined
  for (const event of events) {
    if (event.type === 'diceRolled' || event.type === 'backstagePlayed') {
      hits = hits.filter(({ victim }) => victim !== event.seat)
    }
    if (event.type === 'backstagePlayed') hits.push((latest = { played: event, victim: event.to }))
    if (latest && event.type === 'groupPoached') latest.victim = event.from
    if (latest && ['groupPoached', 'concertPaid', 'fanWarPaid'].includes(event.type)) latest.outcome = event
  }
  return hits.filter(({ played, victim = -1 }) => mySeats.value.includes(victim) && !closed.value.includes(played))
}

const hit = computed(() => openHits(recent.value).at(-1))
/** A bot may have played it, and have lost its seat since. */
const story = computed(() => {
  const move = match.history.findLastIndex((events) => events.some((event) => event === hit.value?.played))
  return move < 0 ? info : { ...info, players: playersAt(info.players, move) }
})
const nameOf = (seat = -1) => isolated(story.value.players[seat]?.name)
const titleOf = ({ played, victim }: Hit) =>
  t(`backstage.hit.${mySeats.value.length > 1 ? 'named' : 'you'}`, {
    name: nameOf(played.seat),
    card: t(`backstage.cards.${played.card}.name`),
    rival: nameOf(victim),
  })
</script>

<template>
  <div v-if="hit" class="hit paper inline gap-s text-s" role="note" data-testid="hit">
    <BackstagePass :card="hit.played.card" small lanyard aria-hidden="true" />
    <p class="grow wraps">
      <b>{{ titleOf(hit) }}</b> {{ hit.outcome && eventText(hit.outcome, story) }}
    </p>
    <AppButton
      icon
      variant="plain"
      :aria-label="t('common.close')"
      data-testid="hit-close"
      @click="closed = [...closed, hit.played]"
    >
      <IconClose aria-hidden="true" />
    </AppButton>
  </div>
</template>

<style scoped>
.hit {
  --pass: 1.9em;
  flex: none;
  padding: var(--space-2xs) 0 var(--space-2xs) var(--space-m);
  background: var(--card-danger);
}
</style>
