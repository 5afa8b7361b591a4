<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { shippedBoards } from '../../../engine/board/shipped-boards'
import { STANDARD_BOARD_ID, standardBoard } from '../../../engine/board/standard-board'
import { CLASSIC_RULES } from '../../../engine/house-rules'
import { useMatch } from '../session/match-store'
import { useOwnHost } from '../session/own-host'
import { useRoom } from '../session/room-store'
import { useScreen } from '../session/screen'
import AppDialog from '../../kit/ui/AppDialog.vue'
import RuleBook from './RuleBook.vue'

const { t } = useI18n()
const screen = useScreen()
const room = useRoom()
const match = useMatch()
const ownHost = useOwnHost()

const wanted = computed(() => room.view?.board.id ?? STANDARD_BOARD_ID)
/** A guest gets the host's own board only with the game. */
const known = computed(() => {
  const stored = room.view?.hosting ? ownHost.boards.find(({ id }) => id === wanted.value) : undefined
  const shipped = shippedBoards().find(
    ({ id, name }) => id === wanted.value && name === (room.view?.board.name ?? name),
  )
  return match.info?.board ?? stored ?? shipped
})
</script>

<template>
  <AppDialog
    :open="screen.dialog === 'ruleBook'"
    :title="t('rules.title')"
    size="large"
    @update:open="screen.dialog = null"
  >
    <p v-if="!known">{{ t('menu.boardComesLater') }}</p>
    <RuleBook :board="known ?? standardBoard()" :rules="match.info?.rules ?? room.view?.rules ?? CLASSIC_RULES" />
  </AppDialog>
</template>

<style scoped>
p {
  margin-bottom: 0.75rem;
  color: var(--gold);
}
</style>
