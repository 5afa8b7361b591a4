<script setup lang="ts">
import TokenArt from '../../../renderer/kit/art/TokenArt.vue'

const PAGES = [4, 5]
</script>

<template>
  <svg viewBox="0 0 160 120" class="display" text-anchor="middle" aria-hidden="true">
    <g v-for="(week, page) in PAGES" :key="week" :transform="`translate(${6 + page * 78} 8)`">
      <rect width="70" height="104" rx="9" fill="#fffaff" />
      <path d="M0 28V9q0-9 9-9h52q9 0 9 9v19z" fill="#ff7ac3" />
      <path d="M15-4v9m40-9v9" stroke="#fff" stroke-width="5" stroke-linecap="round" />
      <text x="35" y="22" font-size="22" fill="#24104f">{{ week }}</text>
    </g>
    <g font-size="38">
      <TokenArt token="bunny" x="22" y="44" />
      <TokenArt token="star" x="85" y="44" />
      <TokenArt token="crown" x="115" y="44" />
    </g>
    <text x="41" y="105" font-size="22" fill="#086b49">+{{ PAGES[0] }}</text>
    <path d="M111 89l16 16m0-16-16 16" stroke="#b8123f" stroke-width="5" stroke-linecap="round" />
  </svg>
</template>
