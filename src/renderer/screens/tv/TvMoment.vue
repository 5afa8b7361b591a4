<script setup lang="ts">
import { computed } from 'vue'
import IconBroken from '~icons/fluent-emoji-flat/broken-heart'
import IconFlag from '~icons/fluent-emoji-flat/chequered-flag'
import IconCrown from '~icons/fluent-emoji-flat/crown'
import IconRocket from '~icons/fluent-emoji-flat/rocket'
import IconArrow from '~icons/ph/arrow-fat-right-fill'
import BackstagePass from '../../kit/art/BackstagePass.vue'
import SetBadge from '../../kit/art/SetBadge.vue'
import TileArt from '../../kit/art/TileArt.vue'
import { t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'
import { useTable } from '../../game/shown/table'
import type { Staging } from './moment-words'
import type { Moment } from '../../game/moments/moments'
import TvAmount from './TvAmount.vue'
import TvGroup from './TvGroup.vue'
import TvPerson from './TvPerson.vue'
import TvTitle from './TvTitle.vue'
import TvTrade from './TvTrade.vue'

const MOST_CARDS = 4

const { staging } = defineProps<{ moment: Moment; staging: Staging }>()
const { info } = useTable()

const cards = computed(() => staging.tiles?.slice(0, MOST_CARDS) ?? [])
</script>

<template>
  <section
    class="moment stack gap-l display items-centre full-width text-centre"
    :class="[moment.size, moment.type, { sad: staging.sad }]"
    :style="{ '--colour': staging.colour }"
    data-testid="moment"
    :data-moment="moment.type"
    :data-size="moment.size"
  >
    <TvTitle :sad="staging.sad">{{ staging.title }}</TvTitle>
    <TvTrade v-if="moment.type === 'tradeAccepted'" :terms="{ ...moment, to: moment.seat }" />
    <div v-else class="cast inline" :class="{ 'gap-0': cards.length > 1 }">
      <IconFlag v-if="moment.type === 'finalRounds'" class="prop" aria-hidden="true" />
      <TvPerson v-else-if="cards.length < 2" :seat="moment.seat" :sad="staging.sad" />
      <IconCrown v-if="moment.type === 'leader'" class="prop" aria-hidden="true" />
      <IconBroken v-else-if="moment.type === 'wentBankrupt'" class="prop" aria-hidden="true" />
      <IconRocket v-else-if="moment.type === 'comebackPaid'" class="prop" aria-hidden="true" />
      <TileArt v-else-if="moment.type === 'jailed'" class="prop" kind="jail" />
      <TileArt v-else-if="moment.type === 'potTaken'" class="prop" kind="parking" />
      <BackstagePass v-else-if="moment.type === 'backstagePlayed'" :card="moment.card" small lanyard swings />
      <TvGroup
        v-for="(tile, index) in cards"
        :key="tile"
        class="card"
        :tile
        :style="{ '--place': index - (cards.length - 1) / 2 }"
      />
      <TvPerson
        v-if="'victim' in moment && moment.victim !== undefined"
        :seat="moment.victim"
        :sad="moment.card !== 'fanWar'"
      >
        <TvAmount v-if="staging.amount" class="text-xl" :pops="staging.amount" />
      </TvPerson>
      <div v-else-if="staging.amount" class="sum centred gap-0 text-gold text-4xl">
        <TvAmount :pops="staging.amount" />
        <IconArrow v-if="staging.gainer !== undefined" aria-hidden="true" />
      </div>
      <TvPerson v-if="staging.gainer !== undefined" :seat="staging.gainer" />
    </div>
    <p class="caption inline gap-xs pill lit text-l wraps">
      <template v-if="moment.also">
        <IconCrown v-if="moment.also.type === 'leader'" aria-hidden="true" /><SetBadge v-else />
        {{ t(`moments.${moment.also.type}.caption`, { name: isolated(info.players[moment.also.seat]?.name) }) }}
      </template>
      <template v-else>{{ staging.caption }}</template>
    </p>
    <p v-if="staging.note" class="pill">{{ staging.note }}</p>
  </section>
</template>

<style scoped>
/* A trade has too many parts to grow. */
.full:not(.tradeAccepted) {
  font-size: var(--text-xl);
}

.pass {
  --pass: 4em;
}

:is(.rentPaid, .backstagePlayed) .person {
  max-width: 8em;
}

.cast {
  max-width: 100%;
  animation: pop-in 0.45s var(--spring);
}

.prop {
  font-size: var(--text-6xl);
}

.finalRounds .prop {
  padding: var(--space-2xs);
  border-radius: 50%;
  background: var(--card);
}

.cast > .card {
  box-shadow: 0 0 0 0.15em var(--colour);
  transform: rotate(calc(var(--place) * 8deg - 2deg));
  transform-origin: 50% 100%;
}

.topLevel .card {
  background: var(--holo) var(--card);
  box-shadow: 0 0 1.5em 0.2em var(--text);
}

.sum svg {
  height: 0.7em;
}

.caption {
  --light: var(--colour);
}

.sad .caption {
  --light: var(--card);
}
</style>
