<script setup lang="ts">
import { computed, ref } from 'vue'
import IconSort from '~icons/ph/sort-descending-bold'
import { groupsOf } from '../../../../engine/board/groups'
import { ROWS } from '../../../../engine/board/layout'
import PicturesButton from '../../../game/pictures/PicturesButton.vue'
import TileArt from '../../../kit/art/TileArt.vue'
import { t } from '../../../kit/i18n/i18n'
import AppButton from '../../../kit/ui/AppButton.vue'
import ToggleSwitch from '../../../kit/ui/ToggleSwitch.vue'
import { useDraft } from '../draft/draft-store'
import { moveGroup, rearrange, sortByPrice } from '../draft/rearrange'
import { fieldId, useSelection } from '../selection'
import CardTileRow from './CardTileRow.vue'
import { useGroupDrag } from './group-drag'
import GroupRow from './GroupRow.vue'

const CORNER_BEFORE = ['start', 'jail', 'parking', 'goToJail'] as const

const editor = useDraft()
const selection = useSelection()
const toolsAt = ref<number | null>(null)
const announcement = ref('')
const places = computed(() => groupsOf(editor.draft))
const sides = computed(() =>
  ROWS.map((row, side) => ({
    row,
    corner: CORNER_BEFORE[side] ?? 'start',
    tiles: editor.draft.tiles.slice(row.first, row.last + 1).map((content, step) => {
      const tile = row.first + step
      return { tile, content, place: places.value.findIndex((place) => place.tile === tile) }
    }),
  })),
)
const { drag, grab } = useGroupDrag((from, to) => (from === to ? toggle(from) : move(from, to, 'grip')))

function toggle(place: number): void {
  toolsAt.value = toolsAt.value === place ? null : place
}

function move(from: number, to: number, control: string): void {
  const [moved, target] = [places.value[from], places.value[to]]
  if (!moved || !target) return
  editor.edit((draft) => rearrange(draft, (tiles) => moveGroup(tiles, from, to, selection.namesOnly)))
  if (toolsAt.value === from) toolsAt.value = to
  announcement.value = t('editor.tiles.moved', { name: moved.group.name, tile: target.tile })
  selection.reveal(['tiles', target.tile, control])
}

function dragClass(place: number): string | undefined {
  if (!drag.value || drag.value.from === drag.value.to) return undefined
  if (place === drag.value.from) return 'lifted'
  return place === drag.value.to ? (place < drag.value.from ? 'drop-above' : 'drop-below') : undefined
}
</script>

<template>
  <div>
    <PicturesButton :board="editor.preview" />
    <section v-for="{ row, corner, tiles } in sides" :key="corner" class="stack gap-s">
      <h2 :id="fieldId(['tiles', row.first - 1, 'name'])" class="inline" tabindex="-1">
        <TileArt class="text-xl" :kind="corner" />{{ t(`common.tiles.${corner}`) }}
        <small class="soft">{{ t('editor.tiles.range', { first: row.first, last: row.last }) }}</small>
      </h2>
      <ol class="stack gap-xs bare">
        <template v-for="{ tile, content, place } in tiles" :key="tile">
          <GroupRow
            v-if="content.kind === 'group'"
            :class="[dragClass(place), { selected: tile === selection.tile }]"
            :tile
            :place
            :group="content"
            :tools-open="toolsAt === place"
            @focusin="selection.tile = tile"
            @toggle="toggle(place)"
            @move="(to, control) => move(place, to, control)"
            @grab="grab($event, place)"
          />
          <CardTileRow
            v-else
            :class="{ selected: tile === selection.tile }"
            :tile
            :row
            :deck="content.kind === 'chance' ? 'chance' : 'luck'"
            @focusin="selection.tile = tile"
          />
        </template>
      </ol>
    </section>
    <ToggleSwitch
      v-model="selection.namesOnly"
      :label="t('editor.tiles.namesOnly')"
      :hint="t('editor.tiles.namesOnlyHint')"
    />
    <AppButton @click="editor.edit((draft) => rearrange(draft, sortByPrice))">
      <IconSort aria-hidden="true" />{{ t('editor.tiles.sort') }}
    </AppButton>
    <p class="visually-hidden" role="status">{{ announcement }}</p>
  </div>
</template>

<style scoped>
h2 {
  padding-inline: var(--space-s);
  font-size: var(--text-l);
}

small {
  margin-left: auto;
  font: 600 var(--text-xs) var(--font-text);
}

.lifted {
  opacity: 0.55;
}

.drop-above {
  box-shadow: 0 -6px 0 var(--gold);
}

.drop-below {
  box-shadow: 0 6px 0 var(--gold);
}
</style>
