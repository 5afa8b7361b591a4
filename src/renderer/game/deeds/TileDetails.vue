<script setup lang="ts">
import { computed } from 'vue'
import { tileAt } from '../../../engine/board/board'
import { buildCost } from '../../../engine/rules/build'
import { JAIL_FEE } from '../../../engine/rules/jail'
import { rentAt } from '../../../engine/rules/rent'
import { START_BONUS } from '../../../engine/rules/start'
import { currentTurn, playerAt } from '../../../engine/state'
import GroupFace from '../../kit/art/GroupFace.vue'
import PopCoin from '../../kit/art/PopCoin.vue'
import TileArt from '../../kit/art/TileArt.vue'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import { isolated, popsText, tileName } from '../../kit/i18n/wording'
import RentLadder from './RentLadder.vue'
import { useTable } from '../shown/table'
import TileStanding from './TileStanding.vue'

const props = defineProps<{ tile: number }>()
const { state, question, view, info, players, myTurn } = useTable()

const place = computed(() => tileAt(info.board, props.tile))
const holding = computed(() => state.value.groups[props.tile])
const owner = computed(() => players.value[holding.value?.owner ?? -1])

const forSale = computed(() => {
  const asked = question.value
  return (asked?.kind === 'offer' || asked?.kind === 'auction') && asked.tile === props.tile ? asked.kind : null
})

/** What the player who has this group on offer would have left. */
const left = computed(() => {
  if (forSale.value !== 'offer' || place.value.kind !== 'group') return null
  return playerAt(state.value, currentTurn(state.value).seat).pops - place.value.price
})

/** A mortgaged group's ladder shows what it charges once it is redeemed. */
function rentAtLevel(level: number): number {
  const held = holding.value && { [props.tile]: { owner: holding.value.owner, level } }
  const groups = { ...state.value.groups, ...held }
  return rentAt({ ...view.value, state: { ...state.value, groups } }, props.tile, level)
}

const explanation = computed(() => {
  const { kind } = place.value
  const { pot, jail } = info.rules
  const key = kind === 'jail' ? jail : kind === 'parking' && !pot ? 'rest' : kind
  return t(`table.about.${key}`, {
    bonus: popsText(START_BONUS),
    fee: popsText(JAIL_FEE),
    pot: popsText(state.value.pot),
  })
})
</script>

<template>
  <section class="details paper inline" :class="{ offered: left !== null }">
    <GroupFace v-if="place.kind === 'group'" class="art-strip" :name="place.name" :colour="place.colour" />
    <TileArt v-else class="place text-5xl" :kind="place.kind" />
    <div class="stack gap-2xs grow">
      <div class="head inline text-xl">
        <GroupFace v-if="place.kind === 'group'" class="small-face" :name="place.name" :colour="place.colour" />
        <h3 class="grow wraps text-m">{{ tileName(place) }}</h3>
        <b v-if="place.kind === 'group'" class="price inline gap-2xs display relative">
          <span class="visually-hidden">{{ t('table.tile.price') }}</span>
          <PopCoin />{{ n(place.price) }}
        </b>
      </div>
      <template v-if="place.kind === 'group'">
        <RentLadder :rent-at-level :current="holding?.mortgaged ? undefined : holding?.level" />
        <p v-if="forSale !== 'auction'" class="foot cluster spread text-s wraps row-gap-0">
          <b v-if="left !== null" :class="left < 0 ? 'short' : 'left'">
            {{
              t(`table.tile.${left < 0 ? 'short' : myTurn ? 'left' : 'theyLeft'}`, { pops: popsText(Math.abs(left)) })
            }}
          </b>
          <b v-else-if="owner"
            ><TokenArt :token="owner.token" /> {{ t('table.tile.owner', { name: isolated(owner.name) }) }}</b
          >
          <b v-else>{{ t('table.tile.forSale') }}</b>
          <span>{{ t('table.tile.levelCost', { cost: n(buildCost(place)) }) }}</span>
        </p>
      </template>
      <p v-else>{{ explanation }}</p>
      <TileStanding :tile />
    </div>
  </section>
</template>

<style scoped>
.details {
  padding: var(--space-s) var(--space-m) var(--space-s) var(--space-s);
}

.offered {
  box-shadow: 0 0 0 0.18em var(--gold);
}

/* Where the rents need the whole width, the face stands beside the name. */
.art-strip {
  display: var(--large-face, none);
}

.small-face {
  --mount: 0.08em 0.08em 0.2em;
  display: var(--small-face, block);
  width: 1.7em;
  height: 1.7em;
  margin-block: -0.15em -0.05em;
  border-radius: 0.3em;
}

.place {
  border-radius: var(--radius-small);
  background: var(--panel-raised);
}

.foot svg {
  font-size: var(--text-l);
  vertical-align: -0.2em;
}

.left {
  color: var(--ink-good);
}

.short {
  color: var(--ink-danger);
}
</style>
