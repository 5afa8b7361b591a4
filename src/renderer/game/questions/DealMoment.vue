<script setup lang="ts">
import { computed } from 'vue'
import IconGavel from '~icons/ph/gavel-fill'
import IconRocket from '~icons/ph/rocket-launch-fill'
import { groupAt } from '../../../engine/board/board'
import BiasHeart from '../../kit/art/BiasHeart.vue'
import SetBadge from '../../kit/art/SetBadge.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { isolated, popsText } from '../../kit/i18n/wording'
import { useTable } from '../shown/table'
import MomentFrame from '../moments/MomentFrame.vue'
import type { MomentOf } from '../moments/moments'
import PhotoCard from '../../kit/art/PhotoCard.vue'

const MOST_CARDS = 4

const { moment } = defineProps<{ moment: MomentOf<'set' | 'biasPicked' | 'auctionWon' | 'comebackPaid'> }>()
const { info, players } = useTable()

const person = computed(() => players.value[moment.seat])
const groups = computed(() => {
  const tiles = moment.type === 'comebackPaid' ? [] : moment.type === 'set' ? moment.tiles : [moment.tile]
  return tiles.slice(0, MOST_CARDS).map((tile) => groupAt(info.board, tile))
})
const caption = computed(() => {
  const pops = moment.type === 'auctionWon' || moment.type === 'comebackPaid' ? popsText(moment.pops) : ''
  return t(`moments.${moment.type}.${pops ? 'withPops' : 'caption'}`, { name: isolated(person.value?.name), pops })
})
</script>

<template>
  <MomentFrame v-if="person" class="gap-xs" :moment>
    <div class="cards">
      <PhotoCard
        v-for="(group, index) in groups"
        :key="index"
        class="card"
        :group
        :style="{ '--place': index - (groups.length - 1) / 2 }"
      />
      <TokenArt v-if="groups.length === 0" class="hero text-6xl" :token="person.token" />
    </div>
    <p class="title sticker inline gap-xs nowrap">
      <SetBadge v-if="moment.type === 'set'" />
      <BiasHeart v-else-if="moment.type === 'biasPicked'" :colour="TOKEN_COLOURS[person.token]" />
      <IconGavel v-else-if="moment.type === 'auctionWon'" />
      <IconRocket v-else />
      {{ t(`moments.${moment.type}.title`) }}
    </p>
    <p class="caption pill lit text-l wraps">{{ caption }}</p>
  </MomentFrame>
</template>

<style scoped>
.moment {
  font-size: max(12px, 3.6cqmin);
}

/* On a phone's stage a fan of whole names takes two rows, of lower cards. */
.cards {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.card {
  min-width: 5.6em;
  min-height: min(7.2em, 26cqh);
  box-shadow: 0 0 0 0.15em var(--light);
  rotate: calc(var(--place) * 7deg - 2deg);
}

.card,
.hero {
  animation: pop-in 0.45s var(--spring);
}

.card:only-child {
  min-height: 7.2em;
}

.title {
  font-size: min(2em, 9cqw);
}
</style>
