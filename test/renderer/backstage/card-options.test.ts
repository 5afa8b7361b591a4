import { describe, expect, test } from 'vitest'
import { BACKSTAGE_CARDS } from '../../../src/engine/backstage-cards'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { selfPlay } from '../../../src/engine/bots/self-play'
import { decide } from '../../../src/engine/decide'
import { streamKey } from '../../../src/engine/dice/stream'
import { initialState } from '../../../src/engine/game'
import { PRESETS } from '../../../src/engine/house-rules'
import { TOKENS } from '../../../src/protocol/room-view'
import { optionsFor } from '../../../src/renderer/game/backstage/card-options'
import { resultText, targetWords } from '../../../src/renderer/game/backstage/option-words'
import { momentOf } from '../../../src/renderer/game/moments/moments'
import { stagingOf } from '../../../src/renderer/screens/tv/moment-words'
import { staged } from '../../support/late-game'

const board = standardBoard()
const players = ['Freja', 'Ida', 'Oscar', 'Bo'].map((name, seat) => ({ name, token: TOKENS[seat] }))
const plain = (text) =>
  text
    .replace(/[\u2068\u2069]/g, '')
    .replace(/ +/g, ' ')
    .trim()
const held = (owner, level = 0) => ({ owner, level })

function sceneOf(card, { me = {}, rivals = [], rules = PRESETS.party, ...rest } = {}) {
  const turn = { hasRolled: false, rollDue: true }
  const state = staged({ players: [{ hand: [card], ...me }, ...rivals], turn, ...rest })(initialState(3, rules))
  return { board, rules, state, players }
}

/** Each target's button, and what choosing it says. */
function offered(card, setup) {
  const scene = sceneOf(card, setup)
  return optionsFor(scene, 0, card).map((option) =>
    [...Object.values(targetWords(scene, option)), resultText(scene, 0, option)].map(plain).join(' | '),
  )
}

describe('a card tells its result first, with the best target first', () => {
  test('a choreo', () => {
    const setup = { me: { position: 21, pops: 100 }, groups: { 24: held(1, 1), 25: held(0) } }
    expect(offered('choreo', setup)).toEqual([
      '1 · NewJeans | Auction | You land on NewJeans. You cannot afford it. It goes to auction.',
      '2 · Try your luck | Draw a card | You land on Try your luck. You draw a card.',
      '4 · EXO | Costs nothing | You land on EXO.',
      '6 · SEVENTEEN | Auction | You land on SEVENTEEN. You cannot afford it. It goes to auction.',
      '5 · Go to jail | Jail! | You land on Go to jail. You go to jail.',
      '3 · aespa | −130 | You land on aespa. Ida gets 120 pops in rent. The label pays 20 pops, which adds 30 to the advance.',
    ])
    expect(offered('choreo', { me: { position: 33 } })[0]).toBe(
      '6 · RIIZE | Buy for 100 | You land on RIIZE. Start pays 200 pops. You may buy it for 100 pops.',
    )
  })

  test('a choreo into a rent that ends the game for its player', () => {
    const rules = { ...PRESETS.party, knockout: true }
    const [worst] = offered('choreo', { rules, me: { position: 21, pops: 10 }, groups: { 24: held(1, 1) } }).slice(-1)
    expect(worst).toMatch(/^3 · aespa \| Bankrupt! .* That puts you out of the game!$/)
  })

  test('a viral hit', () => {
    expect(offered('viral', { groups: { 1: held(0, 5), 12: held(0), 24: held(1), 33: held(0, 2) } })).toEqual([
      'BTS | Rent → 460 | BTS goes up to level 3 (Album). The rent goes from 320 to 460.',
      'MAMAMOO | Rent → 68 | MAMAMOO goes up to level 1 (Debut). The rent goes from 15 to 68.',
      'KISS OF LIFE | Fully built | That group is already at level 5 (Daesang).',
    ])
  })

  test('a concert, aimed at the richer rival', () => {
    expect(offered('concert', { rivals: [{ pops: 100 }], groups: { 33: held(0, 2) } })).toEqual([
      'Oscar | +160 · BTS | Oscar pays you 160 pops to see BTS.',
      'Ida | +160 · BTS | Ida pays you 160 pops to see BTS. The label pays 60 pops, which adds 90 to the advance.',
    ])
  })

  test('a poach', () => {
    const groups = { 1: held(2), 24: held(1, 1), 27: held(1, 5), 29: held(1), 31: held(1), 33: held(1) }
    const lines = offered('poach', { me: { pops: 600 }, rivals: [{ bias: 29 }, { guarded: true }], groups })
    expect(lines[0]).toBe('aespa | −597 · Ida | You pay Ida 597 pops for aespa, and have 3 left. Its rent is 120.')
    expect(lines.slice(1).sort()).toEqual([
      'BLACKPINK | Whole set | A whole set cannot be broken up.',
      'BTS | Whole set | A whole set cannot be broken up.',
      'KISS OF LIFE | Bodyguard | A bodyguard is in the way.',
      'SEVENTEEN | −1,575 · Ida | You do not have enough pops.',
      'TWICE | Their bias | Nobody can lose their own bias.',
    ])
  })

  test('a fan war, where nobody can lose more than they have', () => {
    const rules = { ...PRESETS.party, advance: false }
    expect(offered('fanWar', { rules, rivals: [{ pops: 40 }, { guarded: true }] })).toEqual([
      'Ida | Worth 40 | Win, and Ida pays you 40 pops. Lose, and you pay 150 pops.',
      'Oscar | Bodyguard | A bodyguard is in the way.',
    ])
  })
})

test('all through a game, what is promised is what the rules then do', () => {
  const setup = { strategies: players.map(() => 'normal'), board, rules: PRESETS.party, seed: 'cards' }
  const tried = new Set()
  for (const { game } of selfPlay({ ...setup, diceKey: streamKey('ab'.repeat(32), []) })) {
    const { turn, players: seats } = game.state
    if (!turn || turn.hasRolled || turn.cardPlayed) continue
    for (const option of (seats[turn.seat].hand ?? []).flatMap((card) => optionsFor(game, turn.seat, card))) {
      const { refusal = null, events = [] } = decide(game, turn.seat, option.command)
      const certain = option.events.filter(({ type }) => type !== 'cardDrawn')
      expect(option.refusal).toBe(refusal)
      expect(events.slice(0, certain.length)).toEqual(certain)
      expect(resultText({ ...game, players }, turn.seat, option).trim()).toMatch(/^[^{]+[.!]$/)
      tried.add(option.command.card)
    }
  }
  expect([...tried].sort()).toEqual([...BACKSTAGE_CARDS].sort())
})

describe('the TV makes a scene', () => {
  const view = sceneOf('concert', { rivals: [{ pops: 100 }], groups: { 24: held(1, 1), 33: held(0, 2) } })
  function sceneFor(event) {
    const moment = momentOf(event, view)
    const { title, caption, amount = '-', note } = stagingOf(moment, view)
    return plain([moment.size, title, caption, amount, note].filter(Boolean).join(' | '))
  }

  test.each([
    [{ card: 'choreo', steps: 4 }, 'large | Perfect choreo | Freja dances to ILLIT | -'],
    [{ card: 'viral', tile: 33 }, 'large | Viral hit | A free level for BTS | -'],
    [{ card: 'bodyguard' }, 'large | Bodyguard | Nobody can touch Freja | -'],
    [{ card: 'poach', tile: 24 }, 'full | Poach | Freja takes aespa from Ida | 597'],
    [{ card: 'fanWar', to: 2 }, 'full | Fan war | Freja takes on Oscar | 150'],
    [
      { card: 'concert', tile: 33, to: 1 },
      'full | Concert | Ida pays Freja to see BTS | 160 | The label pays 60 pops, which adds 90 to the advance.',
    ],
  ])('of %j', (played, scene) => {
    expect(sceneFor({ type: 'backstagePlayed', seat: 0, ...played })).toBe(scene)
  })

  test('of a rent that the label helps with', () => {
    const rent = { type: 'rentPaid', seat: 1, owner: 0, tile: 33, pops: 320, due: 320, label: { paid: 220, owed: 330 } }
    expect(sceneFor(rent)).toBe(
      'full | Cleaned out! | Ida has no pops left | 320 | The label pays 220 pops, which adds 330 to the advance.',
    )
  })
})
