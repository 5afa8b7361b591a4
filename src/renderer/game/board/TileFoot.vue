<script setup lang="ts">
import IconLock from '~icons/ph/lock-key-fill'
import type { Token } from '../../../protocol/room-view'
import PopCoin from '../../kit/art/PopCoin.vue'
import type { FittedFoot } from './foot-fit'
import LevelMarks from './LevelMarks.vue'
import StillArt from './StillArt.vue'
import type { Standing } from './tile-marks'
import TokenImage from './TokenImage.vue'

const SMALLEST_MARK = 2.5

defineProps<{ fit: FittedFoot; compact: boolean; owner?: Token; level: number; standing?: Standing }>()
</script>

<template>
  <span
    class="foot"
    :class="{ small: compact, rent: owner, 'one-line': fit.oneLine }"
    :style="{ '--foot': `${fit.width}px` }"
  >
    <LevelMarks
      v-if="owner && standing !== 'mortgaged' && fit.mark >= SMALLEST_MARK"
      class="marks"
      :level
      :style="compact ? { '--mark': `${fit.mark}px` } : undefined"
    />
    <span class="amount">
      <span v-if="owner && fit.icon === 'owner'" class="owner"><TokenImage :token="owner" /></span>
      <StillArt v-else-if="fit.icon === 'coin'" :art="PopCoin" />
      <IconLock v-if="standing === 'mortgaged'" aria-hidden="true" />
      <span
        v-else
        class="figure"
        :class="{ doubled: standing === 'doubled' }"
        :style="{ width: `${fit.amount.width}em` }"
      >
        <span :style="fit.amount.squeeze < 1 ? { transform: `scaleX(${fit.amount.squeeze})` } : undefined">
          {{ fit.amount.text }}
        </span>
      </span>
    </span>
  </span>
</template>

<style scoped>
.foot {
  display: flex;
  flex-direction: column;
  align-items: center;
  align-self: stretch;
  justify-content: center;
}

.one-line {
  flex-direction: row-reverse;
  gap: 1px;
}

.rent {
  background: var(--owner);
}

.rent:not(.small) {
  padding-block: 0.12em 0.1em;
}

.marks {
  --mark: min(0.72em, var(--foot) / 6.2);
}

.amount {
  display: flex;
  align-items: center;
  gap: 0.2em;
  height: 1.4em;
  font-weight: 500;
}

.rent .amount {
  font-weight: 700;
}

.owner {
  position: relative;
  display: grid;
  font-size: 1.35em;
}

.figure {
  display: flex;
  box-sizing: content-box;
  justify-content: center;
}

.doubled {
  padding-inline: min(0.25em, var(--rim) + 0.5px);
  border-radius: 0.35em;
  background: var(--ink);
  color: var(--gold);
}

.small .marks {
  margin-top: 1px;
}

.small .amount {
  gap: 1px;
  height: 12px;
}

.small .owner {
  font-size: 12px;
}
</style>
