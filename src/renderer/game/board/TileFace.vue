<script setup lang="ts">
import { computed } from 'vue'
import type { Tile } from '../../../engine/board/board'
import { MAX_LEVEL } from '../../../engine/state'
import type { Token } from '../../../protocol/room-view'
import GroupFace from '../../kit/art/GroupFace.vue'
import { groupColour } from '../../kit/art/group-colours'
import TileArt from '../../kit/art/TileArt.vue'
import { groupGround, TILE_GROUNDS, topLevelGround } from '../../kit/art/tile-grounds'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { fitFoot } from './foot-fit'
import type { TileBox } from './geometry'
import StillArt from './StillArt.vue'
import type { Standing } from './tile-marks'
import TileFoot from './TileFoot.vue'
import TokenImage from './TokenImage.vue'

const props = defineProps<{
  tile: Tile
  box: TileBox
  compact: boolean
  textSize: number
  owner?: Token
  level: number
  rent: number
  standing?: Standing
}>()

const foot = computed(() => {
  const { tile, box, compact, textSize, owner, rent } = props
  if (tile.kind !== 'group') return null
  return fitFoot({ box, compact, textSize, owned: owner !== undefined, pops: owner ? rent : tile.price })
})

const ground = computed(() => {
  const { tile, level, standing } = props
  if (tile.kind !== 'group') return TILE_GROUNDS[tile.kind]
  if (standing === 'mortgaged') return TILE_GROUNDS.mortgaged
  const colour = groupColour(tile.colour)
  return level === MAX_LEVEL ? topLevelGround(colour) : groupGround(colour)
})
</script>

<template>
  <span
    class="face cover display"
    :class="[box.side, tile.kind, standing, { compact, owned: owner }]"
    :style="{ '--picture': `${box.picture}px`, '--light': owner && TOKEN_COLOURS[owner], background: ground }"
  >
    <span class="picture">
      <GroupFace v-if="tile.kind === 'group'" class="cover" :name="tile.name" :colour="tile.colour" small />
      <StillArt v-else class="art cover" :art="TileArt" :of="{ kind: tile.kind }" />
    </span>
    <span v-if="owner && foot?.icon !== 'owner'" class="pinned" :class="{ tight: box.picture < 20 }"
      ><TokenImage :token="owner"
    /></span>
    <span v-if="box.name || foot" class="text flex-stack grow">
      <span
        v-if="box.name"
        class="name"
        :style="{ fontSize: `${box.name.size}px`, transform: `scaleX(${box.name.squeeze})` }"
        >{{ box.name.lines.join('\n') }}</span
      >
      <TileFoot v-if="foot" :fit="foot" :compact :owner :level :standing />
    </span>
  </span>
</template>

<style scoped>
.face {
  --rim: 0.2em;
  --band: 0.5em;
  --frame: calc(var(--rim) * 0.7);
  --mount: var(--frame) var(--frame) var(--band);
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border-radius: inherit;
  color: var(--ink);
  line-height: 1.05;
}

.compact {
  --rim: 0px;
  --band: 7px;
  line-height: 1;
}

.top {
  --mount: var(--band) var(--frame) var(--frame);
  flex-direction: column-reverse;
}

.left {
  --mount: var(--frame) var(--frame) var(--frame) var(--band);
  flex-direction: row-reverse;
}

.right {
  --mount: var(--frame) var(--band) var(--frame) var(--frame);
  flex-direction: row;
}

/* The white line keeps an owner's colour apart from a set's that is like it. */
.owned {
  box-shadow:
    inset 0 0 0 max(2px, var(--rim)) var(--light),
    inset 0 0 0 calc(max(2px, var(--rim)) + 1px) var(--card);
}

.chance,
.luck {
  box-shadow: inset 0 0 0 1px var(--gloss);
  color: var(--text);
}

.picture {
  position: relative;
  flex: 0 0 calc(var(--picture) - var(--rim));
  margin: var(--rim) var(--rim) 0;
  overflow: hidden;
  border-radius: calc(var(--rim) * 2.2);
}

.top .picture {
  margin: 0 var(--rim) var(--rim);
}

.left .picture {
  margin: var(--rim) var(--rim) var(--rim) 0;
}

.right .picture {
  margin: var(--rim) 0 var(--rim) var(--rim);
}

.art {
  width: 90%;
  height: 90%;
  margin: auto;
}

.text {
  align-items: center;
  justify-content: center;
  gap: 0;
}

.corner .text {
  padding-bottom: var(--rim);
}

.name {
  margin-block: auto;
  padding-top: var(--rim);
  text-align: center;
  white-space: pre;
}

.group:not(.owned) .name {
  margin-block: 0 0.08em;
}

.pinned {
  --inset: max(0px, var(--picture) / 2 - 0.5em - 2px);
  position: absolute;
  display: grid;
  align-self: center;
  margin-block: var(--inset);
  padding: 2px;
  border-radius: 5px;
  background: var(--light);
  box-shadow: 0 0 0 1px var(--text);
  font-size: var(--text-xl);
}

:is(.left, .right) .pinned {
  top: 0;
  margin: 0;
}

.tight {
  padding: 0;
  font-size: var(--text-xs);
}

.mortgaged .group-face {
  opacity: 0.4;
}

/* A sliver of a face is only noise, so on a phone a side tile, or one under its owner's token, has the set's colour. */
.compact:is(.left, .right, .owned) .group-face {
  object-position: 99em;
}

/* The picture steps back for the tokens that stand on it. */
.visited:is(.corner, :not(.compact)) .art {
  opacity: 0.15;
}
</style>
