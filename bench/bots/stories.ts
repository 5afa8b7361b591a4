import { actionsFor } from '../../src/engine/actions'
import { selfPlay } from '../../src/engine/bots/self-play'
import { gameOfSeries } from '../../src/engine/bots/series'
import { netWorth } from '../../src/engine/rules/net-worth'
import { remainingSeats } from '../../src/engine/state'

/**
 * A turn has a decision if the player whose turn it is could give one of these, or had a debt to raise. What is always
 * open does not count (proposing, mortgaging, giving up), and nor do shows or bids in other players' turns.
 */
const CHOICES = ['pick', 'buy', 'bid', 'build', 'play']

/** Plays a series, and tells how its games went. */
export function storiesOf(series) {
  const stories = Array.from({ length: series.games }, (_, index) => storyOf(gameOfSeries(series, index)))
  const all = (part) => stories.map((story) => story[part])
  const total = (part) => all(part).reduce((sum, amount) => sum + amount, 0)
  return {
    all,
    decisions: total('turnsWithDecision') / total('turns'),
    deeds: total('turnsWithDeed') / total('turns'),
    leaderWins: total('leaderWon') / series.games,
  }
}

function storyOf(setup) {
  const story = { turns: 0, turnsWithDecision: 0, turnsWithDeed: 0, moves: 0, rounds: 1, firstExit: null, winners: [] }
  const leaderAfter = []
  let turn = { seat: 0 }
  for (const { cause, events, game } of selfPlay(setup)) {
    const has = (...types) => events.some(({ type }) => types.includes(type))
    story.moves++
    if (has('wentBankrupt')) story.firstExit ??= story.rounds
    turn.hasDeed ||= cause.seat === turn.seat && CHOICES.includes(cause.command.type)
    if (has('turnStarted', 'gameEnded')) {
      story.turns++
      if (turn.hasDecision || turn.hasDeed) story.turnsWithDecision++
      if (turn.hasDeed) story.turnsWithDeed++
      turn = { seat: game.state.turn?.seat }
      if (game.state.round > story.rounds) leaderAfter[story.rounds] = leaderOf(game)
      story.rounds = game.state.round
      story.winners = game.state.outcome?.winners ?? []
    }
    turn.hasDecision ||= hasChoice(game)
  }
  return { ...story, leaderWon: Number(story.winners.includes(leaderAfter[Math.floor(story.rounds / 2)])) }
}

function hasChoice(game) {
  const { turn, debt } = game.state
  return Boolean(turn && (debt || actionsFor(game, turn.seat).some(({ type }) => CHOICES.includes(type))))
}

function leaderOf(game) {
  const seats = remainingSeats(game.state)
  const worths = seats.map((seat) => netWorth(game, seat))
  return seats[worths.indexOf(Math.max(...worths))]
}
