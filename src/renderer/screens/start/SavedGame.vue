<script setup lang="ts">
import { computed } from 'vue'
import { standardBoard } from '../../../engine/board/standard-board'
import { stageCalled } from '../../../engine/career/stages'
import type { SaveSummary } from '../../../protocol/host-messages'
import { boardName } from '../../game/board-choice/board-name'
import TokenArt from '../../kit/art/TokenArt.vue'
import { locale, n, t } from '../../kit/i18n/i18n'
import { listText } from '../../kit/i18n/wording'
import NamedText from '../../kit/ui/NamedText.vue'
import GameRow from './GameRow.vue'

const { save } = defineProps<{ save: SaveSummary }>()

const STANDARD_NAME = standardBoard().name

const people = computed(() => save.players.filter(({ bot }) => !bot))
const winners = computed(() => listText(save.winners?.flatMap((seat) => save.players[seat]?.name ?? []) ?? []))
const when = computed(() => {
  const date = new Date(save.savedAt)
  const isThisYear = date.getFullYear() === new Date().getFullYear()
  const rest = isThisYear ? ({ hour: 'numeric', minute: '2-digit' } as const) : ({ year: 'numeric' } as const)
  return date.toLocaleString(locale.value, { day: 'numeric', month: 'short', ...rest })
})
</script>

<template>
  <GameRow :action="t(save.winners ? 'start.saves.replay' : 'common.continue')" data-testid="saved-game">
    <template #picture>
      <span class="tokens"><TokenArt v-for="{ id, token } in save.players.slice(0, 4)" :key="id" :token /></span>
    </template>
    <NamedText v-if="winners" keypath="start.saves.won" :name="winners" />
    <template v-else-if="people.length > 0">
      <bdi v-for="{ id, name } in people" :key="id" class="name">{{ name }}</bdi>
    </template>
    <template v-else>{{ t('start.saves.botsOnly') }}</template>
    <template #detail>
      <template v-if="stageCalled(save.stage)">{{ t(`career.stages.${save.stage}`) }} · </template>
      {{ t('table.round', { round: n(save.round) }) }} · <span class="nowrap">{{ when }}</span>
      <template v-if="save.boardName !== STANDARD_NAME">
        · <bdi>{{ boardName(save.boardName) }}</bdi></template
      >
      <b v-if="save.unwritten" class="block text-gold">{{ t('start.saves.unwritten') }}</b>
      <b v-else-if="save.missingMoves" class="block text-gold">
        {{ t('start.saves.cutOff', { count: n(save.missingMoves) }, save.missingMoves) }}
      </b>
    </template>
  </GameRow>
</template>

<style scoped>
.tokens {
  display: grid;
  grid-template-columns: 1em 1em;
  font-size: var(--text-xl);
}

.name:not(:last-of-type)::after {
  content: ', ';
}
</style>
