<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { type Preset, PRESET_NAMES, PRESETS } from '../../../../engine/house-rules'
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../../engine/state'
import { t } from '../../../kit/i18n/i18n'
import AppButton from '../../../kit/ui/AppButton.vue'
import ChoiceGroup from '../../../kit/ui/ChoiceGroup.vue'
import { useDraft } from '../draft/draft-store'
import { useSelection } from '../selection'
import { useBalanceRun } from './balance-run'
import GameLengths from './GameLengths.vue'
import TileResults from './TileResults.vue'

const GAMES = 200

const editor = useDraft()
const selection = useSelection()
const { status, played, balance, start, reset } = useBalanceRun()
const players = ref(4)
const preset = ref<Preset>('classic')
const counts = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, more) => MIN_PLAYERS + more)
/** The bots' games take no time, so a time limit would mean nothing. */
const untimed = PRESET_NAMES.filter((name) => PRESETS[name].timeLimit === null)
const presets = computed(() => untimed.map((value) => ({ value, label: t(`lobby.presets.${value}.name`) })))
/** All that a result depends on, so that typing the board's name does not start the check again. */
const playedBoard = computed(() => JSON.stringify(editor.verdict.ok && { ...editor.verdict.board, name: '' }))

function run(): void {
  if (!editor.verdict.ok) return reset()
  start({ board: editor.verdict.board, rules: PRESETS[preset.value], players: players.value, games: GAMES })
}

watch([playedBoard, players, preset], run, { immediate: true })
</script>

<template>
  <div>
    <div class="cluster">
      <ChoiceGroup
        v-model="players"
        :label="t('common.players')"
        :options="counts.map((value) => ({ value, label: String(value) }))"
      />
      <ChoiceGroup v-model="preset" :label="t('lobby.rules.title')" :options="presets" />
    </div>
    <p class="status field-name text-centre" :class="{ 'visually-hidden': balance }" role="status">
      <template v-if="!editor.verdict.ok">{{ t('editor.mendFirst', editor.problems.length) }}</template>
      <template v-else>{{ t(`editor.balance.${balance ? 'done' : status}`, { games: GAMES }) }}</template>
    </p>
    <template v-if="balance">
      <GameLengths :balance />
      <TileResults :balance :cut-short="PRESETS[preset].roundLimit !== null" :board="editor.preview" />
    </template>
    <AppButton v-else-if="!editor.verdict.ok" @click="selection.reveal(editor.problems[0]?.path ?? [])">
      {{ t('editor.balance.showProblem') }}
    </AppButton>
    <template v-else>
      <progress v-if="status === 'running'" :value="played" :max="GAMES" :aria-label="t('editor.tabs.balance')" />
      <AppButton @click="status === 'running' ? reset() : run()">
        {{ t(status === 'running' ? 'common.cancel' : 'editor.balance.start') }}
      </AppButton>
    </template>
  </div>
</template>

<style scoped>
.cluster > * {
  flex: 1 1 auto;
}

.status {
  padding-top: var(--space-xl);
}

progress {
  width: 100%;
  height: 2em;
}
</style>
