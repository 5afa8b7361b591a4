<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconGavel from '~icons/ph/gavel-fill'
import IconRocket from '~icons/ph/rocket-launch-fill'
import { groupAt } from '../../../engine/board/board'
import BiasHeart from '../../kit/art/BiasHeart.vue'
import SetBadge from '../../kit/art/SetBadge.vue'
import SparkBurst from '../../kit/art/SparkBurst.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { isolated, popsText } from '../../kit/i18n/wording'
import { useTable } from '../shown/table'
import type { MomentOf } from '../moments/moments'
import PhotoCard from '../../kit/art/PhotoCard.vue'

const MOST_CARDS = 4

const { moment } = defineProps<{ moment: MomentOf<'set' | 'biasPicked' | 'auctionWon' | 'comebackPaid'> }>()
const { t } = useI18n()
const { info, players } = useTable()

const person = computed(() => players.value[moment.seat])
const groups = computed(() => {
  const tiles = moment.type === 'comebackPaid' ? [] : moment.type === 'set' ? moment.tiles : [moment.tile]
  return tiles.slice(0, MOST_CARDS).map((tile) => groupAt(info.board, tile))
})
const caption = computed(() => {
  const pops = 'pops' in moment ? popsText(moment.pops) : ''
  return t(`deals.moment.${moment.type}.text`, { name: isolated(person.value?.name), pops })
})
</script>

<template>
  <div
    v-if="person"
    class="moment"
    :style="{ '--colour': TOKEN_COLOURS[person.token] }"
    aria-hidden="true"
    data-testid="moment"
    :data-moment="moment.type"
  >
    <SparkBurst :sparks="14" size="2em" reach="46cqmin" :seconds="1.3" />
    <div class="cards" :class="{ several: groups.length > 1 }">
      <PhotoCard
        v-for="(group, index) in groups"
        :key="index"
        class="card"
        :group
        :style="{ '--place': index - (groups.length - 1) / 2 }"
      />
      <TokenArt v-if="groups.length === 0" class="hero" :token="person.token" />
    </div>
    <p class="title">
      <SetBadge v-if="moment.type === 'set'" />
      <BiasHeart v-else-if="moment.type === 'biasPicked'" :colour="TOKEN_COLOURS[person.token]" />
      <IconGavel v-else-if="moment.type === 'auctionWon'" />
      <IconRocket v-else />
      {{ t(`deals.moment.${moment.type}.title`) }}
    </p>
    <p class="caption">{{ caption }}</p>
  </div>
</template>

<style scoped>
.moment {
  position: absolute;
  inset: 0 0 var(--moment-bottom, 0);
  z-index: 2;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  background: radial-gradient(closest-side, #170a36f2 55%, #170a3600);
  font: 700 max(12px, 3.6cqmin) / 1.05 var(--font-display);
  pointer-events: none;
}

.cards {
  display: flex;
}

.card {
  min-width: 5.6em;
  min-height: 7.2em;
  margin-inline: -0.1em;
  padding-bottom: 0.9em;
  box-shadow: 0 0 0 0.15em var(--colour);
  transform: rotate(calc(var(--place) * 9deg - 2deg));
  transform-origin: 50% 100%;
  animation: deal 0.45s var(--spring);
}

/* A phone's stage is too narrow for a fan of whole names. */
@container (max-width: 330px) {
  .several {
    flex-direction: column;
    gap: 0.3em;
    margin-bottom: 0.5em;
  }

  .several .card {
    display: grid;
    grid-template-columns: 1.6em 1fr;
    width: 11em;
    min-height: 2em;
    padding-bottom: 0.3em;
    transform: rotate(calc(var(--place) * 3deg));
  }

  .several .card :deep(b) {
    align-self: center;
    min-width: 0;
  }
}

.hero {
  font-size: 7em;
  animation: deal 0.6s var(--spring);
}

.title {
  display: flex;
  align-items: center;
  gap: 0.25em;
  margin-top: -0.25em;
  padding: 0.15em 0.5em;
  border: 0.1em solid #fff;
  border-radius: 0.6em;
  background: var(--holo);
  box-shadow: var(--shadow);
  color: var(--ink);
  font-size: min(2em, 9cqw);
  white-space: nowrap;
  transform: rotate(-3deg);
  animation: deal 0.35s var(--spring);
}

.caption {
  max-width: 90%;
  margin-top: 0.35em;
  padding: 0.2em 0.7em;
  border-radius: 1em;
  background: var(--colour);
  color: var(--ink);
  font-size: 1.15em;
  font-weight: 600;
  text-align: center;
  overflow-wrap: anywhere;
}

@keyframes deal {
  from {
    transform: translateY(2em) scale(0.2);
  }
}
</style>
