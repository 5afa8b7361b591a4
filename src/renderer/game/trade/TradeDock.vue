<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import IconClose from '~icons/ph/x-bold'
import { t } from '../../kit/i18n/i18n'
import { playSound } from '../../kit/sound/sound'
import { closeOnBack } from '../../kit/ui/back'
import IconButton from '../../kit/ui/IconButton.vue'
import { anchor } from '../shown/anchors'
import { TRADE_KEY, useLetterKeys } from '../controls/shortcuts'
import { useTable } from '../shown/table'
import { isEmpty } from './draft'
import DraftDesk from './DraftDesk.vue'
import OffersDesk from './OffersDesk.vue'
import TradeStrips from './TradeStrips.vue'
import { useTrading } from './trading'

/** `givesWay`: to the game's own questions, which are answered in the same room. */
const { givesWay } = defineProps<{ givesWay?: boolean }>()
const { question, myTurn, inspected } = useTable()
const { desk, draft, offers, interrupted, isMine, open, start, discard } = useTrading()
const element = useTemplateRef('element')

watch(
  () => question.value?.kind,
  (kind) => givesWay && kind === 'offer' && myTurn.value && (desk.value = null),
)
watch(desk, (now) => now === null && draft.value && isEmpty(draft.value) && discard())

/** An offer that comes while a draft is open gets its line too. */
const cameDuringDraft = ref<number | null>(null)
watch(desk, () => (cameDuringDraft.value = null))
const showsStrips = computed(() =>
  desk.value ? offers.value.some(({ id }) => id === cameDuringDraft.value) : !(givesWay && interrupted.value),
)

watch(offers, (now, before) => {
  const arrived = now.find(({ id, to }) => isMine(to) && before.every((old) => old.id !== id))
  if (!arrived) return
  if (desk.value === 'draft') cameDuringDraft.value = arrived.id
  playSound('offer')
  window.desktop?.requestAttention()
})

// The focus goes to the desk and never to a button in it, since the next Enter may be a stray one.
watch([desk, offers], () => desk.value && !element.value?.contains(document.activeElement) && element.value?.focus(), {
  flush: 'post',
})

closeOnBack(desk, () => (desk.value = null))

useLetterKeys((key) => {
  if (key !== TRADE_KEY) return undefined
  return () =>
    offers.value.length > 0 && desk.value !== 'offers' ? open('offers') : start(inspected.value ?? undefined)
})

function close(): void {
  desk.value = null
  anchor('primary')?.focus()
}

/** Anywhere else, these keys may press the primary button. A held one stays with the table, which ignores it. */
function keepToDesk(event: KeyboardEvent): void {
  if (!event.repeat) event.stopPropagation()
}
</script>

<template>
  <section
    v-if="desk"
    ref="element"
    class="trade-desk well flex-stack scrolls"
    tabindex="-1"
    :aria-label="t('trade.desk')"
    data-testid="trade-desk"
    @keydown.esc.prevent="close"
    @keydown.enter.space="keepToDesk"
  >
    <component :is="desk === 'draft' ? DraftDesk : OffersDesk" v-bind="desk === 'draft' ? { draft } : {}">
      <IconButton :icon="IconClose" :label="t('common.close')" @press="close" />
    </component>
  </section>
  <TradeStrips v-if="showsStrips" />
</template>

<style scoped>
.trade-desk {
  position: relative;
  flex: 1 1 auto;
  padding: var(--space-xs);
  outline: none;
  box-shadow: inset 0 0 0 1px var(--line-strong);
  line-height: 1.15;
}
</style>
