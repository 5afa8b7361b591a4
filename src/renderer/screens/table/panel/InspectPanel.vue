<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconClose from '~icons/ph/x-bold'
import { tileAt } from '../../../../engine/board/board'
import { netWorth } from '../../../../engine/rules/net-worth'
import { playerAt } from '../../../../engine/state'
import TokenArt from '../../../kit/art/TokenArt.vue'
import { popsText, tileName } from '../../../kit/i18n/wording'
import AppButton from '../../../kit/ui/AppButton.vue'
import { anchor } from '../../../game/shown/anchors'
import GroupList from '../../../game/deeds/GroupList.vue'
import { statusesOf } from '../../../game/shown/player-status'
import { useTable } from '../../../game/shown/table'
import TileDetails from '../../../game/deeds/TileDetails.vue'
import TileDeeds from '../../../game/deeds/TileDeeds.vue'
import TradeStart from '../../../game/trade/TradeStart.vue'

const { t } = useI18n()
const { inspected, players, view, info, canTrade } = useTable()

const tile = computed(() => (inspected.value && 'tile' in inspected.value ? inspected.value.tile : null))
const subject = computed(() => {
  const seat = inspected.value && 'seat' in inspected.value ? inspected.value.seat : -1
  const person = players.value[seat]
  if (!person) return null
  const { pops, position, bankrupt } = playerAt(view.value.state, seat)
  const standing = t('table.standing', {
    pops: popsText(pops),
    worth: popsText(netWorth(view.value, seat)),
    tile: tileName(tileAt(info.board, position)),
  })
  const statuses = statusesOf(view.value, seat, person).map((status) => t(`table.status.${status}`))
  return { seat, person, facts: [...(bankrupt ? [] : [standing]), ...statuses].join(' · ') }
})

function close(): void {
  inspected.value = null
  anchor('primary')?.focus()
}
</script>

<template>
  <div class="inspect" data-testid="inspector" aria-live="polite">
    <TileDetails v-if="tile !== null" class="tile" :tile>
      <TradeStart v-if="canTrade" :subject="{ tile }" /><span class="room" />
    </TileDetails>
    <section v-else-if="subject" class="person">
      <h3>
        <TokenArt :token="subject.person.token" /><bdi>{{ subject.person.name }}</bdi>
        <TradeStart v-if="canTrade" :subject="{ seat: subject.seat }" />
      </h3>
      <p>{{ subject.facts }}</p>
      <GroupList :seat="subject.seat" />
    </section>
    <TileDeeds v-if="tile !== null" :tile />
    <AppButton icon size="small" class="close" :aria-label="t('common.close')" @click="close">
      <IconClose aria-hidden="true" />
    </AppButton>
  </div>
</template>

<style scoped>
.inspect {
  position: relative;
}

.tile {
  --picture-width: 0.9em;
}

.room {
  width: 30px;
  height: 30px;
}

.person {
  display: grid;
  gap: 0.3em;
  padding: 0.45em;
  border-radius: 0.9em;
  background: var(--panel-raised);
}

h3 {
  display: flex;
  align-items: center;
  gap: 0.3em;
  min-height: 34px;
  padding-right: 40px;
  font-size: 1.25em;
  overflow-wrap: anywhere;
}

p {
  font-size: max(0.75rem, 0.9em);
  line-height: 1.25;
}

.close {
  --height: 44px;
  --depth: 0px;
  position: absolute;
  top: -2px;
  right: -2px;
  border: 6px solid transparent;
  background: var(--panel) padding-box;
  box-shadow: none;
  font-size: 14px;
}
</style>
