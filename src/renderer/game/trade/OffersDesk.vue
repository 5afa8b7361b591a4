<script setup lang="ts">
import { useResizeObserver, useScroll } from '@vueuse/core'
import { ref, shallowRef, useTemplateRef, watch } from 'vue'
import IconDown from '~icons/ph/caret-down-bold'
import { t } from '../../kit/i18n/i18n'
import OfferCard from './OfferCard.vue'
import { useTrading } from './trading'

/** Long enough to see that the terms are not those that one had read. */
const AFTER_CHANGE_MS = 1500

const { offers } = useTrading()
const readingMs = ref(0)

/** The proposals that took the place of another while the desk was open. */
const replacing = shallowRef<number[]>([])
watch(offers, (now, before) => {
  readingMs.value = AFTER_CHANGE_MS
  const replaced = now.filter(({ id, from }) => before.some((old) => old.from === from && old.id !== id))
  replacing.value = [...replacing.value, ...replaced.map(({ id }) => id)]
})

/** The buttons come after the terms, so a long offer must say that it goes on. */
const list = useTemplateRef('list')
const { arrivedState, measure } = useScroll(list, { offset: { bottom: 30 }, observe: true })
useResizeObserver(list, measure)

function showMore(): void {
  list.value?.scrollBy({ top: list.value.clientHeight * 0.8 })
}
</script>

<template>
  <div class="close"><slot /></div>
  <div ref="list" class="offers stack scrolls" tabindex="0" role="group" :aria-label="t('trade.offers')">
    <OfferCard v-for="trade in offers" :key="trade.id" :trade :reading-ms :replaces="replacing.includes(trade.id)" />
  </div>
  <p v-if="!arrivedState.bottom" class="below pill lit inline gap-xs text-s" aria-hidden="true" @click="showMore">
    {{ offers.length > 1 ? t('trade.severalBelow', { count: offers.length }) : t('trade.below') }} <IconDown />
  </p>
</template>

<style scoped>
.close {
  position: absolute;
  inset: 4px 4px auto auto;
  z-index: 1;
  border-radius: 50%;
  background: var(--well);
}

.offers {
  position: relative;
  flex: 1 1 auto;
  grid-auto-rows: max-content;
  outline-offset: -2px;
}

.offers > * + * {
  border-top: 1px solid var(--line);
}

.below {
  justify-content: center;
  cursor: pointer;
}
</style>
