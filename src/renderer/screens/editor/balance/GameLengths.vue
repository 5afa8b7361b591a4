<script setup lang="ts">
import { computed } from 'vue'
import type { Balance } from '../../../../engine/board/balance'
import { GROUP_COUNT } from '../../../../engine/board/layout'
import { MAX_ROUNDS } from '../../../../engine/bots/self-play'
import { n, t } from '../../../kit/i18n/i18n'

const MOST_BARS = 24

const { balance } = defineProps<{ balance: Balance }>()

const games = computed(() => balance.rounds.length + balance.unfinished + balance.withoutBuying)
/** With so little owned, it is cards and fees that end the games, and their length says nothing of the board. */
const tooDear = computed(() => balance.groupsBought < GROUP_COUNT / 4)

/** The length that this share of the finished games stay within. */
const within = (share: number) => balance.rounds[Math.max(0, Math.ceil(share * balance.rounds.length) - 1)] ?? 0

const bars = computed(() => {
  const width = Math.ceil((within(1) - within(0) + 1) / MOST_BARS)
  const barOf = (rounds: number) => Math.floor((rounds - within(0)) / width)
  const counts = Array.from(
    { length: barOf(within(1)) + 1 },
    (_, bar) => balance.rounds.filter((rounds) => barOf(rounds) === bar).length,
  )
  return counts.map((count, bar) => ({ height: count / Math.max(...counts), median: bar === barOf(within(0.5)) }))
})
</script>

<template>
  <section class="well" data-testid="game-lengths">
    <h2 class="field-name">{{ t(tooDear ? 'editor.balance.tooDear' : 'editor.balance.length') }}</h2>
    <p v-if="tooDear" class="fine-print text-danger">
      {{
        t(balance.groupsBought === 0 ? 'editor.balance.noneBought' : 'editor.balance.fewBought', {
          count: n(balance.groupsBought, { maximumSignificantDigits: 2 }),
          groups: GROUP_COUNT,
        })
      }}
    </p>
    <template v-else-if="balance.rounds.length > 0">
      <p class="display text-2xl text-gold">{{ t('editor.balance.median', { rounds: n(within(0.5)) }) }}</p>
      <p v-if="within(0) === within(1)" class="fine-print">
        {{ t('editor.balance.sameLength', { count: balance.rounds.length }) }}
      </p>
      <template v-else>
        <div class="bars inline gap-xs" aria-hidden="true">
          <span
            v-for="({ height, median }, bar) in bars"
            :key="bar"
            class="grow"
            :class="{ middle: median }"
            :style="{ height: `${height * 100}%` }"
          />
        </div>
        <div class="inline spread fine-print" aria-hidden="true">
          <span>{{ n(within(0)) }}</span><span>{{ n(within(1)) }}</span>
        </div>
        <p class="fine-print">{{ t('editor.balance.spread', { low: n(within(0.1)), high: n(within(0.9)), games }) }}</p>
      </template>
    </template>
    <p v-if="balance.unfinished > 0" class="fine-print text-danger">
      {{ t('editor.balance.unfinished', { count: balance.unfinished, games, rounds: n(MAX_ROUNDS) }) }}
    </p>
  </section>
</template>

<style scoped>
.bars {
  align-items: flex-end;
  height: 3rem;
}

.bars span {
  min-height: 2px;
  border-radius: 6px 6px 2px 2px;
  background: var(--violet);
}

.bars .middle {
  background: var(--gold);
}
</style>
