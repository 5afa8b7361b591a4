<script setup lang="ts">
import IconLater from '~icons/ph/arrow-down-bold'
import IconEarlier from '~icons/ph/arrow-up-bold'
import IconSwap from '~icons/ph/arrows-down-up-bold'
import IconEdit from '~icons/ph/pencil-simple-bold'
import type { Deck } from '../../../../engine/board/board'
import type { Row } from '../../../../engine/board/layout'
import TileArt from '../../../kit/art/TileArt.vue'
import { t } from '../../../kit/i18n/i18n'
import IconButton from '../../../kit/ui/IconButton.vue'
import type { Draft } from '../draft/draft'
import { useDraft } from '../draft/draft-store'
import { rearrange, shiftCardTiles, swapCardTiles } from '../draft/rearrange'
import { fieldId, useSelection } from '../selection'

const { deck, row } = defineProps<{ tile: number; deck: Deck; row: Row }>()

const editor = useDraft()
const selection = useSelection()

type Arrange = (tiles: Draft['tiles']) => Draft['tiles'] | null

const MOVES: { control: string; icon: typeof IconSwap; arrange: Arrange }[] = [
  { control: 'cardsEarlier', icon: IconEarlier, arrange: (tiles) => shiftCardTiles(tiles, row, -1) },
  { control: 'cardsLater', icon: IconLater, arrange: (tiles) => shiftCardTiles(tiles, row, 1) },
  { control: 'cardsSwap', icon: IconSwap, arrange: (tiles) => swapCardTiles(tiles, row) },
]

function move(arrange: Arrange, control: string): void {
  editor.edit((draft) => rearrange(draft, (tiles) => arrange(tiles) ?? tiles))
  const tile = editor.draft.tiles.findIndex(({ kind }, at) => kind === deck && at >= row.first)
  selection.reveal(['tiles', tile, control])
}
</script>

<template>
  <li class="editor-row inline gap-xs rounded">
    <TileArt class="text-2xl" :kind="deck" />
    <span class="grow display">{{ t(`common.tiles.${deck}`) }}</span>
    <IconButton
      :id="fieldId(['tiles', tile, 'name'])"
      size="small"
      :icon="IconEdit"
      :label="t(`editor.tiles.edit.${deck}`)"
      @press="selection.reveal([deck, 0, 'title'])"
    />
    <IconButton
      v-for="{ control, icon, arrange } in MOVES"
      :id="fieldId(['tiles', tile, control])"
      :key="control"
      size="small"
      :icon
      :label="t(`editor.tiles.${control}`)"
      :unavailable="!arrange(editor.draft.tiles)"
      @press="move(arrange, control)"
    />
  </li>
</template>

<style scoped>
li {
  padding: var(--space-xs) var(--space-xs) var(--space-xs) var(--space-m);
  background: var(--panel-raised);
}
</style>
