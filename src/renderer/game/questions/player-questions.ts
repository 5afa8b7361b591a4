import { type Component, computed, type ComputedRef } from 'vue'
import type { Question } from '../../../engine/question'
import { useControls } from '../controls/controls'
import { useTable } from '../shown/table'
import ShowScreen from '../shows/ShowScreen.vue'
import ActionBar from './ActionBar.vue'
import AuctionStage from './AuctionStage.vue'
import BiasPrompt from './BiasPrompt.vue'
import BidPaddles from './BidPaddles.vue'
import DebtNotice from './DebtNotice.vue'
import GroupForSale from './GroupForSale.vue'

interface Parts {
  /** Says what is asked, and is given the `question`. Without one, the screen tells what has happened in the turn. */
  prompt?: Component
  /** For a player who is still in the game, in place of the action bar. */
  buttons?: Component
  /** Takes the whole stage, and is told to be `brief` on a phone's. */
  scene?: Component
  /** Takes the whole screen, with a menu and banners of its own, and is given the `question`. */
  screen?: Component
}

export const PLAYER_QUESTIONS: Record<Question['kind'], Parts> = {
  turn: {},
  bias: { prompt: BiasPrompt },
  offer: { prompt: GroupForSale },
  auction: { prompt: GroupForSale, buttons: BidPaddles, scene: AuctionStage },
  debt: { prompt: DebtNotice },
  show: { screen: ShowScreen },
}

/** The components that put the shown question to this screen. */
export function useQuestionParts(): ComputedRef<Parts & { buttons: Component }> {
  const { question, mySeats } = useTable()
  const { picks } = useControls()
  return computed(() => {
    const kind = question.value?.kind ?? 'turn'
    // To all but the one who is picking, a bias is the start of an ordinary turn.
    const { buttons, ...rest } = PLAYER_QUESTIONS[kind === 'bias' && picks.value.length === 0 ? 'turn' : kind]
    return { ...rest, buttons: buttons && mySeats.value.length > 0 ? buttons : ActionBar }
  })
}
