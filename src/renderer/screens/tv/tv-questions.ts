import type { Component } from 'vue'
import type { Question, QuestionOf } from '../../../engine/question'
import TvAuction from './TvAuction.vue'
import TvBias from './TvBias.vue'
import TvDebt from './TvDebt.vue'
import TvOffer from './TvOffer.vue'
import TvShow from './TvShow.vue'

interface Parts<Kind extends Question['kind']> {
  /** Holds the middle of the stage. An ordinary turn leaves that to the dice. */
  feature?: Component<{ question: QuestionOf<Kind> }>
  /** Lies over the whole board, with banners and buttons of its own. */
  screen?: Component<{ question: QuestionOf<Kind> }>
}

export const TV_QUESTIONS: { [Kind in Question['kind']]: Parts<Kind> } = {
  turn: {},
  bias: { feature: TvBias },
  offer: { feature: TvOffer },
  auction: { feature: TvAuction },
  debt: { feature: TvDebt },
  show: { screen: TvShow },
}
