<script setup lang="ts">
import { useTimeout, useTimeoutFn } from '@vueuse/core'
import { computed, watch } from 'vue'
import CardReveal from '../../game/album/CardReveal.vue'
import { useCardsDealt } from '../../game/album/cards-dealt'

/** The awards have the stage first, and get it back a while after the latest card was turned. */
const AWARDS_FIRST_MS = 20_000
const PATIENCE_MS = 30_000
const CARDS_STAY_MS = 20_000

const shown = defineModel<boolean>('shown', { required: true })

const dealt = useCardsDealt()
const awardsAreOut = useTimeout(AWARDS_FIRST_MS)
const leaving = useTimeoutFn(() => (shown.value = false), CARDS_STAY_MS, { immediate: false })
const turned = computed(() => dealt.cards.filter(({ isTurned }) => isTurned).length)

watch([awardsAreOut, turned], () => {
  if (!awardsAreOut.value || dealt.cards.length === 0) return
  shown.value = true
  leaving.start()
})
</script>

<template>
  <section v-show="shown" data-testid="tv-cards">
    <h2 class="visually-hidden">{{ dealt.title }}</h2>
    <CardReveal
      :class="dealt.cards.length > 3 ? ['many', { most: dealt.cards.length > 6 }] : 'few'"
      :patience-ms="PATIENCE_MS"
    />
  </section>
</template>

<style scoped>
.few {
  --card-width: 11rem;
}

.many {
  --card-width: 8rem;
  --caption-width: 11.6rem;
}

/* Four in a row, since a third row would make them all too small to read. */
.most {
  --caption-width: 8rem;
}

.many :deep(li > p) {
  display: none;
}
</style>
