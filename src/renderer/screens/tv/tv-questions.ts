import type { Component } from 'vue'
import type { Question, QuestionOf } from '../../../engine/question'
import TvAuction from './TvAuction.vue'
import TvBias from './TvBias.vue'
import TvDebt from './TvDebt.vue'
import TvOffer from './TvOffer.vue'

/** What holds the middle of the stage while a question is open. An ordinary turn leaves it to the dice. */
export const TV_QUESTIONS: { [Kind in Question['kind']]: Component<{ question: QuestionOf<Kind> }> | null } = {
  turn: null,
  bias: TvBias,
  offer: TvOffer,
  auction: TvAuction,
  debt: TvDebt,
}
