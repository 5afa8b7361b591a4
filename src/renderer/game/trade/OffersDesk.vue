<script setup lang="ts">
import { useResizeObserver, useScroll } from '@vueuse/core'
import { shallowRef, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDown from '~icons/ph/caret-down-bold'
import { useGuard } from '../../kit/ui/guard'
import { steady } from '../../kit/ui/steady'
import OfferCard from './OfferCard.vue'
import { setChanges } from './set-changes'
import { useTrading } from './trading'

/** Long enough to see that the terms are not those that one had read. */
const AFTER_CHANGE_MS = 1500

const { t } = useI18n()
const { view, offers, refusalOf } = useTrading()
const guard = useGuard()
guard.arrive()

/** All that moves the buttons, or changes what they would do. */
const terms = steady(() =>
  offers.value.map((trade) => [
    trade.id,
    refusalOf(trade.to, { type: 'accept', trade: trade.id }),
    setChanges(view.value, trade),
  ]),
)
watch(terms, () => guard.raise(AFTER_CHANGE_MS))

/** The proposals that took the place of another while the desk was open. */
const replacing = shallowRef<number[]>([])
watch(offers, (now, before) => {
  const replaced = now.filter(({ id, from }) => before.some((old) => old.from === from && old.id !== id))
  replacing.value = [...replacing.value, ...replaced.map(({ id }) => id)]
})

/** The buttons come after the terms, so a long offer must say that it goes on. */
const list = useTemplateRef('list')
const { arrivedState, measure } = useScroll(list, { offset: { bottom: 30 }, observe: true })
useResizeObserver(list, measure)

function showMore(): void {
  // The answers may come to lie under the finger.
  guard.raise()
  list.value?.scrollBy({ top: list.value.clientHeight * 0.8 })
}
</script>

<template>
  <div class="close"><slot /></div>
  <div ref="list" class="offers" tabindex="0" role="group" :aria-label="t('trade.offers')">
    <OfferCard v-for="trade in offers" :key="trade.id" :trade :guard :replaces="replacing.includes(trade.id)" />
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
