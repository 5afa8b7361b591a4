<script setup lang="ts">
import { INK } from '../../../renderer/kit/art/shades'
import type { Grade } from '../hall'
import { LOOKS } from './looks'

const OUTLINE = 'M10 3h80q7 0 7 7v10a8 8 0 0 0 0 16v10q0 7-7 7H10q-7 0-7-7V36a8 8 0 0 0 0-16V10q0-7 7-7z'

/** Without a grade it is the place for a ticket, which is crossed out if `lost`. */
defineProps<{ grade?: Grade; lost?: boolean }>()
</script>

<template>
  <svg viewBox="0 0 100 56" stroke-linejoin="round" fill="none" aria-hidden="true">
    <g v-if="grade !== undefined && LOOKS[grade]" :stroke="INK" stroke-width="2.5">
      <path :d="OUTLINE" stroke="#fff" stroke-width="6" />
      <path :d="OUTLINE" :fill="LOOKS[grade].colour" stroke-width="1.5" />
      <path :d="LOOKS[grade].emblem" transform="translate(37 28)" fill="#fff" />
      <path d="M66 6v46" stroke-dasharray="4 4" />
      <path d="M73 15h10m-10 5h10m-10 8h10m-10 4h10m-10 9h10" />
    </g>
    <path v-else-if="lost" :d="`${OUTLINE}M35 13l30 30m0-30L35 43`" stroke="var(--danger)" stroke-width="5" />
    <path v-else :d="OUTLINE" stroke="var(--line-strong)" stroke-width="3" stroke-dasharray="7 5" />
  </svg>
</template>
