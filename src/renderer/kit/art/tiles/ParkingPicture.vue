<script setup lang="ts">
import { INK } from '../shades'
import { disc, heart, star } from '../shapes'
import StickerArt from '../StickerArt.vue'
</script>

<template>
  <StickerArt colour="#ff8cc9">
    <template #shape>
      <rect x="68" y="30" width="5" height="24" fill="#fff" />
      <rect x="54" y="7" width="33" height="31" rx="8" fill="#4477ee" />
      <circle cx="25" cy="38" r="10" fill="#ffd65c" />
      <circle cx="39" cy="35" r="11" fill="#ffd65c" />
      <path d="M23 43h60q10 0 10 10v23q0 7-7 7H13q-6 0-6-7V65q2-22 16-22z" />
      <circle cx="28" cy="83" r="10" :fill="INK" />
      <circle cx="72" cy="83" r="10" :fill="INK" />
    </template>
    <path d="M65 31V15h7a5 5 0 0 1 0 10h-7" fill="none" stroke="#fff" stroke-width="4.5" />
    <path :d="heart(39, 34, 5)" fill="#e88a12" stroke="none" />
    <path d="M15 63q2-13 10-13h7v13zM39 50h19v13H39zM65 50h17q4 0 4 4v9H65z" fill="#c9f3ff" stroke-width="2.4" />
    <path :d="disc(28, 83, 4.5) + disc(72, 83, 4.5) + star(50, 73, 6.5)" fill="#fff" stroke="none" />
    <circle cx="13" cy="71" r="3" fill="#ffe45e" stroke="none" />
  </StickerArt>
</template>
