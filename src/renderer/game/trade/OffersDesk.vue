<script setup lang="ts">
import { useResizeObserver, useScroll } from '@vueuse/core'
import { ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDown from '~icons/ph/caret-down-bold'
import OfferCard from './OfferCard.vue'
import { useTrading } from './trading'

/** Long enough to see that the terms are not those that one had read. */
const AFTER_CHANGE_MS = 1500

const { t } = useI18n()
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
  <div ref="list" class="offers" tabindex="0" role="group" :aria-label="t('trade.offers')">
    <OfferCard v-for="trade in offers" :key="trade.id" :trade :reading-ms :replaces="replacing.includes(trade.id)" />
  </div>
  <p v-if="!arrivedState.bottom" class="below" aria-hidden="true" @click="showMore">
    {{ offers.length > 1 ? t('trade.severalBelow', { count: offers.length }) : t('trade.below') }} <IconDown />
  </p>
</template>

<style scoped>
.close {
  position: absolute;
  top: 4px;
  right: 4px;
  z-index: 1;
  display: grid;
  border-radius: 50%;
  background: var(--well);
}

.offers {
  position: relative;
  display: grid;
  flex: 1 1 0;
  grid-auto-rows: max-content;
  gap: 0.6em;
  overflow: hidden auto;
  outline-offset: -2px;
}

.offers > * + * {
  border-top: 1px solid var(--line);
}

.below {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.2em;
  padding: 0 0.6em;
  border-radius: 1em;
  background: var(--gold);
  color: var(--ink);
  font-size: 12px;
  cursor: pointer;
}
</style>
