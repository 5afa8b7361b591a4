<script setup lang="ts">
import { computed } from 'vue'
import type { Tile } from '../../../engine/board/board'
import { MAX_LEVEL } from '../../../engine/state'
import type { Token } from '../../../protocol/room-view'
import GroupPattern from '../../kit/art/GroupPattern.vue'
import TileArt from '../../kit/art/TileArt.vue'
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
</script>

<template>
  <span
    class="face"
    :class="[box.side, tile.kind, standing, { compact, owned: owner, holo: level === MAX_LEVEL }]"
    :style="{ '--picture': `${box.picture}px`, '--owner': owner && TOKEN_COLOURS[owner] }"
  >
    <span class="picture">
      <GroupPattern v-if="tile.kind === 'group'" class="pattern" :name="tile.name" :colour="tile.colour" />
      <StillArt v-else class="art" :art="TileArt" :of="{ kind: tile.kind }" />
    </span>
    <span v-if="owner && foot?.icon !== 'owner'" class="pinned" :class="{ tight: box.picture < 20 }"
      ><TokenImage :token="owner"
    /></span>
    <span v-if="box.name || foot" class="text">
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
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border-radius: inherit;
  background: linear-gradient(var(--card), var(--card-shade));
  color: var(--ink);
  font-family: var(--font-display);
  font-weight: 600;
  line-height: 1.05;
}

.compact {
  --rim: 0px;
}

.top {
  flex-direction: column-reverse;
}

.left {
  flex-direction: row-reverse;
}

.right {
  flex-direction: row;
}

.owned {
  background: linear-gradient(#ffffffbf, #ffffffbf) var(--owner);
  box-shadow: inset 0 0 0 var(--rim) var(--owner);
}

.holo {
  background:
    linear-gradient(115deg, #fff0 22%, #fffd 30%, #fff0 38%, #fff0 55%, #fff9 60%, #fff0 65%), var(--holo), #e6dcff;
  box-shadow: inset 0 0 0 max(2px, var(--rim)) var(--owner);
}

.chance {
  background: linear-gradient(160deg, #2f6fe0, #2a35a8);
}

.luck {
  background: linear-gradient(160deg, #c2308a, #7d1a70);
}

.start {
  background: radial-gradient(circle at 50% 35%, #fff3c4, #ffb3dc);
}

.jail {
  background: radial-gradient(circle at 50% 35%, #f3edff, #b9a4f2);
}

.parking {
  background: radial-gradient(circle at 50% 35%, #f0fff8, #8fe6dc);
}

.goToJail {
  background: radial-gradient(circle at 50% 35%, #fff0ec, #ffa3a8);
}

.chance,
.luck {
  box-shadow: inset 0 0 0 1px #ffffff4d;
  color: #fff;
}

.picture {
  position: relative;
  display: grid;
  flex: 0 0 calc(var(--picture) - var(--rim));
  place-items: center;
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

.pattern,
.art {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.art {
  inset: 5%;
  width: 90%;
  height: 90%;
}

.group:not(.owned) .name {
  margin-block: 0 0.08em;
}

.corner .text {
  padding-bottom: var(--rim);
}

.text {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 0;
  min-height: 0;
}

.name {
  margin-block: auto;
  padding-top: var(--rim);
  text-align: center;
  white-space: pre;
}

.pinned {
  --inset: max(0px, var(--picture) / 2 - 0.5em - 2px);
  position: absolute;
  inset: var(--inset) auto auto 50%;
  display: grid;
  padding: 2px;
  border-radius: 5px;
  background: var(--owner);
  box-shadow: 0 0 0 1px #fff;
  font-size: 1.35em;
  transform: translateX(-50%);
}

.top .pinned {
  inset: auto auto var(--inset) 50%;
}

.left .pinned {
  inset: 0 0 auto auto;
  transform: none;
}

.right .pinned {
  inset: 0 auto auto 0;
  transform: none;
}

.tight {
  padding: 0;
  font-size: 12px;
}

.mortgaged {
  background: repeating-linear-gradient(-45deg, #bdb5d2 0 0.3em, #e4dfee 0 0.6em);
}

.mortgaged .pattern {
  opacity: 0.4;
}

/* The picture steps back for the tokens that stand on it. */
.visited:is(.corner, :not(.compact)) .art {
  opacity: 0.15;
}

.compact .name {
  line-height: 1;
}
</style>
