<script setup lang="ts">
import type { Token } from '../../../protocol/room-view'
import CuteFace from './CuteFace.vue'
import GlossMark from './GlossMark.vue'
import { disc, heart, sparkle, star } from './shapes'
import StickerArt from './StickerArt.vue'
import { TOKEN_COLOURS } from './token-colours'

defineProps<{ token: Token }>()
</script>

<template>
  <StickerArt v-if="token === 'lightstick'" :colour="TOKEN_COLOURS.lightstick" :tilt="-9">
    <template #shape>
      <rect x="41" y="60" width="18" height="34" rx="7" fill="#f6efff" />
      <path :d="heart(50, 38, 37)" />
      <rect x="36" y="65" width="28" height="9" rx="4.5" fill="#ffd65c" />
    </template>
    <circle cx="50" cy="83" r="3.4" fill="#ff6fb9" stroke-width="2" />
    <GlossMark d="M20 27q1-8 9-11" />
    <path :d="sparkle(72, 21, 6)" fill="#fff" stroke="none" />
    <CuteFace :x="50" :y="38" :size="1.15" mouth="grin" />
  </StickerArt>

  <StickerArt v-else-if="token === 'microphone'" :colour="TOKEN_COLOURS.microphone" :tilt="28">
    <template #shape>
      <path d="M36 60h28l-5 34q-1 6-9 6t-9-6z" fill="#4477ee" />
      <rect x="32" y="57" width="36" height="14" rx="6" fill="#ff8cc9" />
      <circle cx="50" cy="34" r="30" />
    </template>
    <path
      d="M24 20q26 7 52 0M33 10q17 4 34 0M50 5v18M40 7q-3 6-4 15M60 7q3 6 4 15"
      fill="none"
      stroke="#2a74cf"
      stroke-width="2"
      opacity=".7"
    />
    <circle cx="50" cy="34" r="30" fill="none" />
    <rect x="47" y="77" width="6" height="12" rx="3" fill="#fff" stroke="none" />
    <g transform="rotate(-16 50 40)"><CuteFace :x="50" :y="39" :size="1.1" eyes="happy" mouth="sing" /></g>
  </StickerArt>

  <StickerArt v-else-if="token === 'fingerHeart'" :colour="TOKEN_COLOURS.fingerHeart">
    <template #shape>
      <path :d="heart(48, 19, 15)" fill="#ff2e63" />
      <rect x="40" y="29" width="17" height="44" rx="8.5" transform="rotate(30 48 58)" />
      <path d="M36 54q10-6 22-3l15 1a7 7 0 0 1 4 12 7 7 0 0 1 0 12 7 7 0 0 1-4 11q-10 7-27 7-27 0-27-21 0-13 17-19z" />
    </template>
    <path d="M37 58 25.5 42a8.5 8.5 0 0 1 13.5-10l15 21" />
    <path d="M77 64h-7M77 76h-7" fill="none" stroke-width="2.5" />
    <ellipse cx="33" cy="38" rx="3" ry="4" transform="rotate(-35 33 38)" fill="#ffe3e3" stroke="none" />
    <GlossMark d="M39 15q0-3 3-4" />
    <CuteFace :x="45" :y="72" :size="0.95" eyes="wink" blush="#ff2e63" />
  </StickerArt>

  <StickerArt v-else-if="token === 'headphones'" :colour="TOKEN_COLOURS.headphones" :tilt="6">
    <template #shape>
      <path d="M19 33 18 11q0-3 3-2l19 9zM81 33l1-22q0-3-3-2l-19 9z" />
      <path d="M13 58C9 0 91 0 87 58H76C78 16 22 16 24 58z" />
      <ellipse cx="50" cy="61" rx="31" ry="29" fill="#d5fff3" />
      <rect x="6" y="46" width="19" height="35" rx="9.5" />
      <rect x="75" y="46" width="19" height="35" rx="9.5" />
    </template>
    <path d="m23 15 .5 8 6-5zM77 15l-.5 8-6-5z" fill="#ff8cc9" stroke="none" />
    <path d="M26 43q10-12 25-11 14 0 23 11-9 7-20 0-4 5-11 5l1-5q-8 5-18 0z" stroke-width="2.5" />
    <GlossMark d="M12 56v8M81 56v8" />
    <CuteFace :x="50" :y="64" mouth="cat" />
  </StickerArt>

  <StickerArt v-else-if="token === 'bunny'" :colour="TOKEN_COLOURS.bunny">
    <template #shape>
      <path d="M29 50C14 20 22 6 31 6s18 16 15 42z" />
      <path d="M54 48c-2-22 3-38 15-38 13 0 26 16 21 23-4 5-12 1-17-4q2 10-2 22z" />
      <path d="M50 40c23 0 37 15 37 31 0 17-17 23-37 23s-37-6-37-23c0-16 14-31 37-31z" />
    </template>
    <path d="M34 39c-7-15-6-24-3-24s8 10 8 23z" fill="#f55aa8" stroke="none" />
    <path d="M61 38q-1-12 4-18 3 8 1 19z" fill="#f55aa8" stroke="none" />
    <path d="M73 29q-1-4-4-8" fill="none" stroke-width="2.5" />

    <GlossMark d="M22 61q3-7 10-11" />
    <CuteFace :x="50" :y="69" :size="1.25" mouth="grin" />
    <path d="M48.2 67.5h3.6L50 69.5z" fill="#f0467e" stroke="#f0467e" stroke-width="2" />
    <path :d="star(75, 48, 10)" fill="#ffe45e" stroke-width="2.5" />
  </StickerArt>

  <StickerArt v-else-if="token === 'crown'" :colour="TOKEN_COLOURS.crown" :tilt="-6">
    <template #shape>
      <path d="M18 79 11 31l22 14 17-26 17 26 22-14-7 48z" />
      <circle cx="12" cy="28" r="6" fill="#fff0b3" />
      <circle cx="88" cy="28" r="6" fill="#fff0b3" />
      <path :d="heart(50, 15, 9.5)" fill="#ff5c9d" />
      <rect x="14" y="76" width="72" height="15" rx="7.5" fill="#ffe08a" />
    </template>
    <g stroke-width="2">
      <circle cx="30" cy="83.5" r="3.2" fill="#62c4ff" />
      <circle cx="50" cy="83.5" r="3.2" fill="#ff5c9d" />
      <circle cx="70" cy="83.5" r="3.2" fill="#62c4ff" />
    </g>
    <GlossMark d="m19 44 1.5 10M49 32l-5 8" />
    <CuteFace :x="50" :y="58" :size="1.15" blush="#ff4a5f" />
  </StickerArt>

  <StickerArt v-else-if="token === 'bubbleTea'" :colour="TOKEN_COLOURS.bubbleTea" :tilt="7">
    <template #shape>
      <path d="m50 26 6-20 10 3-6 20z" fill="#ff7ac3" />
      <path d="M26 34q2-15 24-15t24 15z" fill="#fff8e8" />
      <path d="M22 36h56l-6 49q-1 9-11 9H39q-10 0-11-9z" />
      <rect x="17" y="31" width="66" height="9" rx="4.5" fill="#fff" />
    </template>
    <path
      :d="
        disc(37, 85, 4) +
        disc(47, 87, 4) +
        disc(57, 86.5, 4) +
        disc(65, 81, 4) +
        disc(43, 78, 3.6) +
        disc(55, 77.5, 3.6) +
        disc(33, 76, 3.4)
      "
      fill="#4d2a3c"
      stroke="none"
    />
    <path d="M36 84h0m10 2h0m10-.5h0m8-5.5h0m-22-3h0m12-.5h0" stroke="#fff" stroke-width="2" opacity=".7" />
    <CuteFace :x="50" :y="55" :size="1.05" mouth="grin" />
  </StickerArt>

  <StickerArt v-else-if="token === 'star'" :colour="TOKEN_COLOURS.star" :tilt="8">
    <template #shape>
      <path
        d="M44 11q6-9 12 0l10 18 21 4q10 3 4 11L77 60l2 22q0 10-9 7l-20-9-20 9q-9 3-9-7l2-22L9 44q-6-8 4-11l21-4z"
      />
    </template>
    <GlossMark d="m49 18-6 11M18 40l9-2" />
    <CuteFace :x="50" :y="52" :size="1.2" eyes="wink" mouth="grin" />
  </StickerArt>
</template>
