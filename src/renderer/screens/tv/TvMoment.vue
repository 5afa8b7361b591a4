<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconBroken from '~icons/fluent-emoji-flat/broken-heart'
import IconFlag from '~icons/fluent-emoji-flat/chequered-flag'
import IconCrown from '~icons/fluent-emoji-flat/crown'
import IconRocket from '~icons/fluent-emoji-flat/rocket'
import IconArrow from '~icons/ph/arrow-fat-right-fill'
import SetBadge from '../../kit/art/SetBadge.vue'
import TileArt from '../../kit/art/TileArt.vue'
import { isolated } from '../../kit/i18n/wording'
import { useTable } from '../../game/shown/table'
import type { Staging } from './moment-words'
import type { Moment } from '../../game/moments/moments'
import TvAmount from './TvAmount.vue'
import TvGroup from './TvGroup.vue'
import TvPerson from './TvPerson.vue'
import TvTrade from './TvTrade.vue'

const MOST_CARDS = 4

const { staging } = defineProps<{ moment: Moment; staging: Staging }>()
const { t } = useI18n()
const { info } = useTable()

const cards = computed(() => staging.tiles?.slice(0, MOST_CARDS) ?? [])
</script>

<template>
  <section
    class="moment"
    :class="[moment.size, moment.type, { sad: staging.sad }]"
    :style="{ '--colour': staging.colour }"
    data-testid="moment"
    :data-moment="moment.type"
    :data-size="moment.size"
  >
    <h3 class="title">{{ staging.title }}</h3>
    <TvTrade v-if="moment.type === 'tradeAccepted'" :terms="{ ...moment, to: moment.seat }" />
    <div v-else class="cast" :class="{ fan: cards.length > 1 }">
      <IconFlag v-if="moment.type === 'finalRounds'" class="prop" aria-hidden="true" />
      <TvPerson v-else-if="cards.length < 2" :seat="moment.seat" :sad="staging.sad" />
      <IconCrown v-if="moment.type === 'leader'" class="prop" aria-hidden="true" />
      <IconBroken v-else-if="moment.type === 'wentBankrupt'" class="prop" aria-hidden="true" />
      <IconRocket v-else-if="moment.type === 'comebackPaid'" class="prop" aria-hidden="true" />
      <TileArt v-else-if="moment.type === 'jailed'" class="prop" kind="jail" />
      <TileArt v-else-if="moment.type === 'potTaken'" class="prop" kind="parking" />
      <TvGroup
        v-for="(tile, index) in cards"
        :key="tile"
        class="card"
        :tile
        :style="{ '--place': index - (cards.length - 1) / 2 }"
      />
      <div v-if="staging.amount" class="sum">
        <TvAmount :pops="staging.amount" />
        <IconArrow v-if="staging.gainer !== undefined" aria-hidden="true" />
      </div>
      <TvPerson v-if="staging.gainer !== undefined" :seat="staging.gainer" />
    </div>
    <p class="caption">
      <template v-if="moment.also">
        <IconCrown v-if="moment.also.type === 'leader'" aria-hidden="true" /><SetBadge v-else />
        {{ t(`tv.moment.${moment.also.type}.caption`, { name: isolated(info.players[moment.also.seat]?.name) }) }}
      </template>
      <template v-else>{{ staging.caption }}</template>
    </p>
  </section>
</template>

<style scoped>
.moment {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.7em;
  width: 100%;
  font-family: var(--font-display);
  text-align: center;
}

.full {
  font-size: 1.28em;
}

.title {
  padding: 0.1em 0.55em;
  border: 0.08em solid #fff;
  border-radius: 0.55em;
  background: var(--holo) #fff;
  box-shadow: var(--shadow);
  color: var(--ink);
  font-size: 2.3em;
  font-weight: 700;
  transform: rotate(-3deg);
  animation: stamp 0.35s var(--spring);
}

.sad .title {
  background: var(--ink-danger);
  color: #fff;
}

.cast {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.7em;
  max-width: 100%;
  animation: stamp 0.45s var(--spring);
}

.cast > .person {
  flex: 0 1 auto;
}

.rentPaid .cast > .person {
  max-width: 9em;
}

.rentPaid .cast {
  --token-size: 4.2em;
}

.rentPaid .card {
  font-size: max(1rem, 0.85em);
}

.fan {
  gap: 0;
}

.prop {
  font-size: 6em;
}

.finalRounds .prop {
  padding: 0.12em;
  border-radius: 50%;
  background: var(--card);
  font-size: 7.5em;
}

.card {
  box-shadow: 0 0 0 0.15em var(--colour);
  transform: rotate(calc(var(--place) * 8deg - 2deg));
  transform-origin: 50% 100%;
}

.topLevel .card {
  background: var(--holo) #fff;
  box-shadow: 0 0 1.5em 0.2em #fff;
}

.sum {
  display: grid;
  justify-items: center;
  color: var(--gold);
  font-size: 3.4em;
}

.sum svg {
  font-size: 0.6em;
}

.caption {
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding: 0.2em 0.8em;
  border-radius: 1em;
  background: var(--colour);
  color: var(--ink);
  font-size: 1.2em;
  line-height: 1.1;
  overflow-wrap: anywhere;
}

.sad .caption {
  background: var(--card);
}

@keyframes stamp {
  from {
    transform: scale(0.2) rotate(-12deg);
  }
}
</style>
