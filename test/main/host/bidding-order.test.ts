import { expect, test } from 'vitest'
import { PRESETS } from '../../../src/engine/house-rules'
import { questionOf } from '../../../src/engine/question'
import { freshAuction } from '../../../src/engine/state'
import { Autoplay } from '../../../src/main/host/play/autoplay'
import { DEFAULT_TIMING } from '../../../src/main/host/time/timing'
import { situation } from '../../engine/bots/situation'

test('any of the bots in an auction may be the next to answer, and none answers for a person', () => {
  const game = situation({ players: [{}, {}, {}, {}], rules: PRESETS.party })
  game.state.auction = freshAuction(33)
  const question = questionOf(game)
  const match = { game, state: game.state, question, waiting: question.seats, clock: { ms: 0 }, timeUpAt: Infinity }
  const seating = { at: (seat) => (seat === 1 ? { status: { is: 'here' } } : { status: { is: 'bot' }, bot: 'easy' }) }
  const turnTimer = { follow() {}, askedAtMs: 0, dueAt: DEFAULT_TIMING.auctionMs }
  const autoplay = new Autoplay(match, seating, turnTimer, () => 'instant', DEFAULT_TIMING)

  const firsts = Array.from({ length: 200 }, () => autoplay.next().order().seat)
  expect(new Set(firsts)).toEqual(new Set([0, 2, 3]))
})
