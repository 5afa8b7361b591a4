<script setup lang="ts">
import { computed, ref } from 'vue'
import { useMatch } from '../session/match-store'
import { t } from '../../kit/i18n/i18n'
import { takeoverText } from '../../kit/i18n/wording'
import AppButton from '../../kit/ui/AppButton.vue'
import { isBidding, logLines } from './log-lines'
import LogLine from './LogLine.vue'
import { useTable } from '../shown/table'

const MOVES_PER_PAGE = 16

const { info, frame, shownMoves } = useTable()
const match = useMatch()
const pages = ref(1)

/** Bids and passes take up no room on a page, so a long auction does not push the rest off it. */
const first = computed(() => {
  let move = frame.value.moves
  for (let room = pages.value * MOVES_PER_PAGE; room > 0 && move > 0; move--) {
    if (!match.history[move - 1]?.every(isBidding)) room--
  }
  return move
})

const lines = computed(() => {
  const takeovers = info.players.flatMap((player) => {
    const move = player.tookOver?.move ?? -1
    return move >= first.value && move <= frame.value.moves ? { key: player.id, move, player } : []
  })
  return [...logLines(shownMoves(first.value), first.value), ...takeovers].sort((a, b) => b.move - a.move)
})
</script>

<template>
  <div class="log text-s" data-testid="log">
    <ol v-if="lines.length > 0" class="bare">
      <template v-for="line in lines" :key="line.key">
        <LogLine v-if="'event' in line" :event="line.event" :move="line.move" />
        <li v-else class="well display wraps">{{ takeoverText(line.player) }}</li>
      </template>
    </ol>
    <p v-else class="soft">{{ t('log.empty') }}</p>
    <AppButton v-if="first > 0" variant="ghost" size="small" @click="pages *= 2">{{ t('log.earlier') }}</AppButton>
  </div>
</template>
