import { createInjectionState } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import type { BackstageCard } from '../../../engine/backstage-cards'
import { closeOnBack } from '../../kit/ui/back'
import type { Controls } from '../controls/controls'
import type { Table } from '../shown/table'
import { type CardOption, optionsFor } from './card-options'

export const CARD_KEYS = { takeCard: 'K', playCard: 'P' } as const

export const keyOf = ({ command: { card, steps, tile, to } }: CardOption): string =>
  [card, steps, tile, to].filter((part) => part !== undefined).join('-')

/** The card that this screen has taken from its hand, and what it is aimed at. Nothing is sent from here. */
function createCardPlay({ inspected, desk, tab, showTab }: Table, { cardTime }: Controls) {
  const card = ref<BackstageCard | null>(null)
  const aimedAt = ref<string | null>(null)

  const options = computed(() =>
    card.value && cardTime.value ? optionsFor(cardTime.value.view, cardTime.value.seat, card.value) : [],
  )
  const chosen = computed(() => options.value.find((option) => keyOf(option) === aimedAt.value) ?? options.value[0])
  const aim = (option: CardOption | undefined) => void (aimedAt.value = option ? keyOf(option) : null)
  const close = () => void (card.value = null)

  function take(next: BackstageCard | null): void {
    showTab('now')
    desk.value = null
    card.value = next
    aim(options.value[0])
  }

  watch(() => cardTime.value?.seat, close)
  watch([desk, tab], () => (desk.value || tab.value !== 'now') && close())
  closeOnBack(card, close)

  // The board and the list of players aim the card. Anything that is no target is looked at as ever.
  watch(inspected, (subject) => {
    if (!subject || !card.value) return
    const hits = options.value.filter(({ tile, rival }) =>
      'tile' in subject ? tile === subject.tile : rival === subject.seat,
    )
    if (hits.length === 0) return close()
    aim(hits.find(({ tile, rival }) => tile === chosen.value?.tile || rival === chosen.value?.rival) ?? hits[0])
    inspected.value = null
  })

  return { card, options, chosen, aim, take, close }
}

const [provideCardPlay, injectCardPlay] = createInjectionState(createCardPlay)

export { provideCardPlay }
export const useCardPlay = injectCardPlay as () => ReturnType<typeof createCardPlay>
