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
    class="foot flex-stack"
    :class="{ small: compact, rent: owner, 'one-line': fit.oneLine }"
    :style="{ '--foot': `${fit.width}px` }"
  >
    <LevelMarks
      v-if="owner && standing !== 'mortgaged' && fit.mark >= SMALLEST_MARK"
      class="marks"
      :level
      :style="compact ? { '--mark': `${fit.mark}px` } : undefined"
    />
    <span class="amount inline gap-2xs">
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
  flex: none;
  align-items: center;
  align-self: stretch;
  justify-content: center;
  gap: 0;
  font-weight: 500;
}

.one-line {
  flex-direction: row-reverse;
  column-gap: var(--space-2xs);
}

.rent {
  padding-block: calc(var(--rim) / 2);
  font-weight: 700;
}

.marks {
  --mark: min(0.72em, var(--foot) / 6.2);
}

.amount {
  height: 1.4em;
}

.owner {
  display: grid;
  border-radius: 50%;
  background: var(--light);
}

.foot:not(.small) .owner {
  font-size: var(--text-xl);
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
  gap: 0;
  height: 1em;
}
</style>
