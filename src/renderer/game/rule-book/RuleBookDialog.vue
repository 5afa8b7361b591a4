<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '../../../engine/board/board'
import { boardWith, shippedBoards } from '../../../engine/board/shipped-boards'
import { standardBoard } from '../../../engine/board/standard-board'
import { CLASSIC_RULES, type HouseRules, PRESETS } from '../../../engine/house-rules'
import { t } from '../../kit/i18n/i18n'
import { useMatch } from '../session/match-store'
import { useOwnHost } from '../session/own-host'
import { useRoom } from '../session/room-store'
import { useScreen } from '../session/screen'
import { useSettings } from '../../kit/settings/settings'
import AppDialog from '../../kit/ui/AppDialog.vue'
import RuleBook from './RuleBook.vue'

const screen = useScreen()
const room = useRoom()
const match = useMatch()
const ownHost = useOwnHost()
const settings = useSettings()

/** The game, the lobby's choices or the start screen's. A guest gets the host's own board only with the game. */
const subject = computed((): { board?: Board; rules: HouseRules } => {
  if (match.info) return match.info
  if (room.view) {
    const { board, rules, hosting } = room.view
    const shipped = shippedBoards().find(({ id, name }) => id === board.id && name === board.name)
    return { rules, board: hosting ? boardWith(board.id, ownHost.boards) : shipped }
  }
  if (!ownHost.isOwner) return { board: standardBoard(), rules: CLASSIC_RULES }
  const { chosen } = settings
  return { board: boardWith(chosen.soloBoard, ownHost.boards) ?? standardBoard(), rules: PRESETS[chosen.soloPreset] }
})
</script>

<template>
  <AppDialog
    :open="screen.dialog === 'ruleBook'"
    :title="t('rules.title')"
    size="large"
    @update:open="screen.dialog = null"
  >
    <p v-if="!subject.board" class="text-gold">{{ t('menu.boardComesLater') }}</p>
    <RuleBook :board="subject.board ?? standardBoard()" :rules="subject.rules" />
  </AppDialog>
</template>

<style scoped>
p {
  margin-bottom: var(--space-l);
}
</style>
