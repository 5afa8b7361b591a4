<script setup lang="ts">
import { computed } from 'vue'
import IconLock from '~icons/ph/lock-key-fill'
import { groupAt } from '../../../engine/board/board'
import { CORNERS } from '../../../engine/board/layout'
import { paymentOf } from '../../../engine/rules/advance'
import { comebackFor } from '../../../engine/rules/comeback'
import { redeemCost } from '../../../engine/rules/debts'
import { rentAt } from '../../../engine/rules/rent'
import { setOf } from '../../../engine/rules/sets'
import BiasHeart from '../../kit/art/BiasHeart.vue'
import { groupColour } from '../../kit/art/group-colours'
import SetBadge from '../../kit/art/SetBadge.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { labelText } from '../backstage/option-words'
import { fanOf, standingOf } from '../board/tile-marks'
import { isolated, popsText } from '../../kit/i18n/wording'
import { useTable } from '../shown/table'

const { tile } = defineProps<{ tile: number }>()
const { view, state, info, players, mySeats, me } = useTable()

const standing = computed(() => standingOf(view.value, tile))
const fan = computed(() => players.value[fanOf(view.value, tile)])
const set = computed(() =>
  (info.rules.sets ? setOf(info.board, tile) : []).map((each) => ({
    tile: each,
    colour: groupColour(groupAt(info.board, each).colour),
    owner: state.value.groups[each]?.owner,
  })),
)

const setText = computed(() => {
  if (standing.value === 'doubled' || standing.value === 'resting') return t(`deals.tile.${standing.value}`)
  const [first = -1, ...rest] = set.value.flatMap((member) => (member.tile === tile ? [] : (member.owner ?? -1)))
  if (first < 0 || rest.some((owner) => owner !== first)) return t('deals.tile.set')
  if (mySeats.value.length === 1 && first === me.value) return t('deals.tile.completesMine')
  return t('deals.tile.completes', { name: isolated(players.value[first]?.name) })
})

const comeback = computed(() => {
  if (tile !== CORNERS.start || !info.rules.comeback) return ''
  const pops = me.value === null ? 0 : comebackFor(view.value, me.value)
  const name = isolated(players.value[me.value ?? -1]?.name)
  return t(pops > 0 ? 'deals.tile.comebackNow' : 'deals.tile.comeback', { name, pops: popsText(pops) })
})

/** Where landing here would cost this screen's player something else than the rent. */
const myRent = computed(() => {
  const [seat, rent] = [me.value, rentAt(view.value, tile)]
  if (seat === null || rent === 0 || state.value.groups[tile]?.owner === seat) return ''
  if (state.value.players[seat]?.guarded) return t('backstage.guarded')
  const { label } = paymentOf(view.value, seat, rent)
  return label && state.value.players[seat]?.position !== tile ? `${t('backstage.ifShort')} ${labelText(label)}` : ''
})
</script>

<template>
  <p v-if="standing === 'mortgaged'" class="line inline gap-s text-s wraps" data-testid="tile-standing">
    <IconLock aria-hidden="true" />
    {{ t('deals.tile.noRent', { pops: popsText(redeemCost(groupAt(info.board, tile))) }) }}
  </p>
  <p v-else-if="set.length > 0" class="line inline gap-s text-s wraps" data-testid="tile-standing">
    <SetBadge v-if="standing" :resting="standing === 'resting'" />
    <span v-else class="members cluster gap-2xs rigid" aria-hidden="true">
      <span v-for="member in set" :key="member.tile" class="centred" :style="{ borderColor: member.colour }">
        <TokenArt v-if="member.owner !== undefined" :token="players[member.owner]?.token ?? 'star'" />
      </span>
    </span>
    {{ setText }}
  </p>
  <p v-if="fan" class="line inline gap-s text-s wraps">
    <BiasHeart :colour="TOKEN_COLOURS[fan.token]" />{{ t('board.bias', { name: isolated(fan.name) }) }}
  </p>
  <p v-if="myRent" class="line text-s" data-testid="my-rent">{{ myRent }}</p>
  <p v-if="comeback" class="line inline gap-s text-s wraps">{{ comeback }}</p>
</template>

<style scoped>
.line {
  font-weight: 800;
}

.members {
  max-width: 45%;
}

.members > * {
  width: 1.35em;
  height: 1.35em;
  border: 2px solid;
  border-radius: 0.35em;
}
</style>
