<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { EXPECTED_AVERAGE, rollStatistics } from '../../../engine/record/roll-statistics'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n } from '../../kit/i18n/numbers'
import { useMatch } from '../session/match-store'
import DiceVerdict from './DiceVerdict.vue'
import RollSpread from './RollSpread.vue'
import { useWitness } from './witness'

const STEPS = ['seal', 'mix', 'check'] as const

const { t } = useI18n()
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
  <div class="dice-page" data-testid="dice-page">
    <DiceVerdict v-if="witness.verdict" :verdict="witness.verdict" />

    <section>
      <h3>{{ t('fairness.spread.title') }}</h3>
      <p v-if="all.rolls === 0" class="soft">{{ t('fairness.spread.none') }}</p>
      <template v-else>
        <RollSpread :sums="all.sums" />
        <p class="soft">{{ t('fairness.spread.explanation') }}</p>
        <table>
          <thead>
            <tr>
              <th v-for="column in ['player', 'rolls', 'average', 'doubles']" :key="column" scope="col">
                {{ t(`fairness.table.${column}`) }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="player in players" :key="player.id">
              <th scope="row">
                <TokenArt :token="player.token" /><bdi>{{ player.name }}</bdi>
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
            <tr class="fair">
              <th scope="row">{{ t('fairness.spread.expected') }}</th>
              <td>{{ n(all.rolls) }}</td>
              <td>{{ tenths(EXPECTED_AVERAGE) }}</td>
              <td>{{ n(Math.round(all.expectedDoubles)) }}</td>
            </tr>
          </tfoot>
        </table>
      </template>
    </section>

    <section>
      <h3>{{ t('fairness.how.title') }}</h3>
      <ol>
        <li v-for="step in STEPS" :key="step">{{ t(`fairness.how.${step}`) }}</li>
      </ol>
      <p v-if="witness.basis && !witness.verdict" class="soft">{{ t(`fairness.basis.${witness.basis}`) }}</p>
      <template v-for="(code, name) in codes" :key="name">
        <p v-if="code" class="code">
          {{ t(`fairness.codes.${name}`) }}
          <code :data-testid="`dice-${name}`">
            <span v-for="(part, index) in code.match(/.{8}/g)" :key="index">{{ part }}</span>
          </code>
        </p>
      </template>
      <!-- Focusable, so that the keyboard can scroll the dialog to its end. -->
      <p class="soft" tabindex="0">{{ t('fairness.how.limit') }}</p>
    </section>
  </div>
</template>

<style scoped>
.dice-page {
  display: flex;
  flex-wrap: wrap;
  gap: 1.25rem 2rem;
}

.verdict {
  width: 100%;
}

section {
  display: grid;
  flex: 1 1 21rem;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.625rem;
}

.soft,
.code {
  color: var(--text-soft);
  font-size: 0.875rem;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.875rem;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 0.2rem 0 0.2rem 0.625rem;
  text-align: end;
}

th:first-child {
  padding-left: 0;
  overflow-wrap: anywhere;
  text-align: start;
}

thead {
  color: var(--text-soft);
  white-space: nowrap;
}

tbody {
  border-block: 1px solid var(--line);
}

th svg {
  margin-right: 0.25em;
  font-size: 1.5rem;
  vertical-align: middle;
}

.fair {
  color: var(--gold);
}

ol {
  display: grid;
  gap: 0.5rem;
  padding-left: 1.375rem;
  font-size: 0.9375rem;
}

li::marker {
  color: var(--accent);
  font: 600 1.125rem var(--font-display);
}

code {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  margin-top: 0.25rem;
  padding: 0.5rem;
  border-radius: var(--radius-small);
  background: var(--well);
  color: var(--text);
  font-size: 0.8125rem;
  text-align: center;
}
</style>
