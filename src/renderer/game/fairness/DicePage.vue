<script setup lang="ts">
import { computed } from 'vue'
import { EXPECTED_AVERAGE, rollStatistics } from '../../../engine/record/roll-statistics'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import { useMatch } from '../session/match-store'
import DiceVerdict from './DiceVerdict.vue'
import RollSpread from './RollSpread.vue'
import { useWitness } from './witness'

const STEPS = ['seal', 'mix', 'check'] as const

const match = useMatch()
const witness = useWitness()

const all = computed(() => rollStatistics(match.history))
const players = computed(() =>
  (match.info?.players ?? []).map((player, seat) => ({ ...player, ...rollStatistics(match.history, seat) })),
)
const codes = computed(() => ({ commitment: witness.commitment, seed: match.latest?.seed }))
const tenths = (value: number | null) =>
  value === null ? '–' : n(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 })
</script>

<template>
  <div class="dice-page cluster" data-testid="dice-page">
    <DiceVerdict v-if="witness.verdict" :verdict="witness.verdict" />

    <section class="stack">
      <h3>{{ t('fairness.spread.title') }}</h3>
      <p v-if="all.rolls === 0" class="fine-print">{{ t('fairness.spread.none') }}</p>
      <template v-else>
        <RollSpread :sums="all.sums" />
        <p class="fine-print">{{ t('fairness.spread.explanation') }}</p>
        <table class="text-s text-end">
          <thead class="soft">
            <tr>
              <th v-for="column in ['player', 'rolls', 'average', 'doubles']" :key="column" scope="col">
                {{ t(`fairness.table.${column}`) }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="player in players" :key="player.id">
              <th scope="row" class="wraps">
                <TokenArt class="text-2xl" :token="player.token" /><bdi>{{ player.name }}</bdi>
              </th>
              <td>{{ n(player.rolls) }}</td>
              <td>{{ tenths(player.average) }}</td>
              <td>{{ n(player.doubles) }}</td>
            </tr>
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{{ t('fairness.table.everyone') }}</th>
              <td data-testid="roll-count">{{ n(all.rolls) }}</td>
              <td>{{ tenths(all.average) }}</td>
              <td>{{ n(all.doubles) }}</td>
            </tr>
            <tr class="text-gold">
              <th scope="row">{{ t('fairness.spread.expected') }}</th>
              <td>{{ n(all.rolls) }}</td>
              <td>{{ tenths(EXPECTED_AVERAGE) }}</td>
              <td>{{ n(Math.round(all.expectedDoubles)) }}</td>
            </tr>
          </tfoot>
        </table>
      </template>
    </section>

    <section class="stack">
      <h3>{{ t('fairness.how.title') }}</h3>
      <ol class="numbered stack">
        <li v-for="step in STEPS" :key="step">{{ t(`fairness.how.${step}`) }}</li>
      </ol>
      <p v-if="witness.basis && !witness.verdict" class="fine-print">{{ t(`fairness.basis.${witness.basis}`) }}</p>
      <template v-for="(code, name) in codes" :key="name">
        <p v-if="code" class="fine-print">
          {{ t(`fairness.codes.${name}`) }}
          <code class="well text-white text-centre" :data-testid="`dice-${name}`">
            <span v-for="(part, index) in code.match(/.{8}/g)" :key="index">{{ part }}</span>
          </code>
        </p>
      </template>
      <!-- Focusable, so that the keyboard can scroll the dialog to its end. -->
      <p class="fine-print" tabindex="0">{{ t('fairness.how.limit') }}</p>
    </section>
  </div>
</template>

<style scoped>
.dice-page {
  align-items: start;
  gap: var(--space-xl) var(--space-3xl);
}

.verdict {
  width: 100%;
}

section {
  flex: 1 1 21em;
}

table {
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

:is(th, td):not(:first-child) {
  padding: var(--space-xs) 0 var(--space-xs) var(--space-l);
}

th:first-child {
  text-align: start;
}

tbody {
  border-block: 1px solid var(--line);
}

th svg {
  margin-right: var(--space-xs);
  vertical-align: middle;
}

code {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  padding-inline: 0;
}
</style>
