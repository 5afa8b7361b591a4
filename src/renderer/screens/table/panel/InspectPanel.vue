<script setup lang="ts">
import { computed } from 'vue'
import IconClose from '~icons/ph/x-bold'
import { tileAt } from '../../../../engine/board/board'
import { rivalOf } from '../../../../engine/bots/cast'
import { netWorth } from '../../../../engine/rules/net-worth'
import { playerAt } from '../../../../engine/state'
import { t } from '../../../kit/i18n/i18n'
import { popsText, tileName } from '../../../kit/i18n/wording'
import AppButton from '../../../kit/ui/AppButton.vue'
import AdvanceNote from '../../../game/backstage/AdvanceNote.vue'
import HandDetails from '../../../game/backstage/HandDetails.vue'
import PlayerFace from '../../../game/rivals/PlayerFace.vue'
import { aboutRival } from '../../../game/rivals/rival-words'
import { anchor } from '../../../game/shown/anchors'
import GroupList from '../../../game/deeds/GroupList.vue'
import { statusesOf } from '../../../game/shown/player-status'
import { useTable } from '../../../game/shown/table'
import TileDetails from '../../../game/deeds/TileDetails.vue'
import TileDeeds from '../../../game/deeds/TileDeeds.vue'
import TradeStart from '../../../game/trade/TradeStart.vue'

const { inspected, selected: tile, players, view, info, canTrade, total } = useTable()

const subject = computed(() => {
  const seat = inspected.value && 'seat' in inspected.value ? inspected.value.seat : -1
  const person = players.value[seat]
  if (!person) return null
  const { pops, position, bankrupt } = playerAt(view.value.state, seat)
  const standing = t('table.standing', {
    pops: total(popsText(pops)),
    worth: total(popsText(netWorth(view.value, seat))),
    tile: tileName(tileAt(info.board, position)),
  })
  const statuses = statusesOf(view.value, seat, person).map((status) => t(`table.status.${status}`))
  return { seat, person, rival: rivalOf(person), facts: [...(bankrupt ? [] : [standing]), ...statuses].join(' · ') }
})

function close(): void {
  inspected.value = null
  anchor('primary')?.focus()
}
</script>

<template>
  <div class="inspect stack gap-xs" data-testid="inspector" aria-live="polite">
    <template v-if="tile !== null">
      <TileDetails class="tile" :tile />
      <TileDeeds :tile><TradeStart v-if="canTrade" :subject="{ tile }" /></TileDeeds>
    </template>
    <section v-else-if="subject" class="person well stack gap-xs">
      <div class="head inline">
        <h3 class="inline gap-xs grow text-xl wraps">
          <PlayerFace :player="subject.person" /><bdi>{{ subject.person.name }}</bdi>
        </h3>
        <TradeStart v-if="canTrade" :subject="{ seat: subject.seat }" />
      </div>
      <p class="text-s">{{ subject.facts }}</p>
      <p v-if="subject.rival" class="fine-print">{{ aboutRival(subject.rival, info.board) }}</p>
      <AdvanceNote class="text-s" :seat="subject.seat" />
      <HandDetails :seat="subject.seat" />
      <GroupList :seat="subject.seat" />
    </section>
    <AppButton
      icon
      variant="plain"
      class="close"
      :class="{ ink: tile !== null }"
      :aria-label="t('common.close')"
      @click="close"
    >
      <IconClose aria-hidden="true" />
    </AppButton>
  </div>
</template>

<style scoped>
.inspect {
  position: relative;
}

/* Room for the button that closes it. */
.head,
.tile :deep(.head) {
  min-height: 28px;
  margin-right: 34px;
}

.close {
  --height: var(--target);
  position: absolute;
  top: -2px;
  right: 0;
}

.ink {
  color: var(--ink);
}
</style>
