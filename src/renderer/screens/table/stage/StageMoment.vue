<script setup lang="ts">
import type { Component } from 'vue'
import CardMoment from '../../../game/backstage/CardMoment.vue'
import type { Moment } from '../../../game/moments/moments'
import { useShownMoment } from '../../../game/moments/shown-moment'
import DealMoment from '../../../game/questions/DealMoment.vue'
import { useTable } from '../../../game/shown/table'
import DealScene from '../../../game/trade/DealScene.vue'
import { useSettings } from '../../../kit/settings/settings'
import StageSplash from './StageSplash.vue'

const SPLASH = { is: StageSplash, ms: 1200 }
const CARDS = { is: DealMoment, ms: 2500 }

/** A player's stage is also where they play, so it leaves rents, levels and the lead to the TV. */
const STAGINGS: Partial<Record<Moment['type'], { is: Component; ms: number }>> = {
  jailed: SPLASH,
  potTaken: SPLASH,
  wentBankrupt: SPLASH,
  finalRounds: SPLASH,
  set: CARDS,
  biasPicked: CARDS,
  auctionWon: CARDS,
  comebackPaid: CARDS,
  backstagePlayed: { is: CardMoment, ms: 2500 },
  tradeAccepted: { is: DealScene, ms: 5000 },
}

const settings = useSettings()
const table = useTable()
const { mySeats } = table

const moment = useShownMoment(table, (next) => {
  if (next.type === 'finalRounds' && next.left > 1) return 0
  return settings.chosen.speed === 'instant' && next.size !== 'full' ? 0 : (STAGINGS[next.type]?.ms ?? 0)
})
</script>

<template>
  <component :is="STAGINGS[moment.type]?.is" v-if="moment" :key="JSON.stringify(moment)" :moment />
  <DealScene v-else-if="mySeats.length === 0" />
</template>
