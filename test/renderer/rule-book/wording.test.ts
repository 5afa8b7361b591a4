import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { CLASSIC_RULES, HOUSE_RULES, PRESETS } from '../../../src/engine/house-rules'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { effectText } from '../../../src/renderer/game/rule-book/effect-text'
import { changedRules, houseRuleText } from '../../../src/renderer/game/rule-book/house-rule-text'

const board = standardBoard()

function inBoth(word) {
  return ['en', 'da'].map((language) => {
    i18n.global.locale.value = language
    return word()
  })
}

test.each([
  [{ kind: 'gain', pops: 1500 }, 'Collect 1,500 pops.', 'Modtag 1.500 pops.'],
  [{ kind: 'gain', pops: 1 }, 'Collect 1 pop.', 'Modtag 1 pop.'],
  [{ kind: 'pay', pops: 50 }, 'Pay 50 pops into the pot.', 'Betal 50 pops til puljen.'],
  [{ kind: 'move', steps: 1 }, 'Move 1 tile forward.', 'Ryk 1 felt frem.'],
  [{ kind: 'move', steps: 12 }, 'Move 12 tiles forward.', 'Ryk 12 felter frem.'],
  [{ kind: 'move', steps: -1 }, 'Move 1 tile back.', 'Ryk 1 felt tilbage.'],
  [{ kind: 'move', steps: -2 }, 'Move 2 tiles back.', 'Ryk 2 felter tilbage.'],
  [{ kind: 'advanceTo', tile: 0 }, 'Advance to Start and collect 200 pops.', 'Ryk frem til Start, og modtag 200 pops.'],
  [{ kind: 'advanceTo', tile: 17 }, 'Advance to Free parking.', 'Ryk frem til Gratis parkering.'],
  [{ kind: 'advanceTo', tile: 33 }, 'Advance to BTS.', 'Ryk frem til BTS.'],
  [{ kind: 'advanceTo', tile: 9 }, 'Advance to Jail, just visiting.', 'Ryk frem til fængslet, kun på besøg.'],
  [
    { kind: 'advanceTo', tile: 11 },
    'Advance to Chance (tile 11), and draw no card.',
    'Ryk frem til Chance (felt 11) uden at trække et kort.',
  ],
  [{ kind: 'goToJail' }, 'Go straight to jail.', 'Gå direkte i fængsel.'],
])('%j is worded from the effect', (effect, english, danish) => {
  expect(inBoth(() => effectText(effect, board))).toEqual([english, danish])
})

test('without the pot, a payment names the bank', () => {
  expect(inBoth(() => effectText({ kind: 'pay', pops: 50 }, board, { pot: false }))).toEqual([
    'Pay 50 pops to the bank.',
    'Betal 50 pops til banken.',
  ])
})

test('a group name that looks like message syntax stays as it is', () => {
  const custom = standardBoard()
  custom.tiles[1].name = '{pops} | @:x'
  expect(inBoth(() => effectText({ kind: 'advanceTo', tile: 1 }, custom))[0]).toBe('Advance to {pops} | @:x.')
})

test.each([
  ['startingPops', 10_000, '10,000 pops', '10.000 pops'],
  ['firstLap', false, 'Off', 'Fra'],
  ['jail', 'onePerTurn', 'One a turn', 'Ét pr. tur'],
  ['roundLimit', null, 'None', 'Ingen'],
  ['roundLimit', 1, '1 round', '1 runde'],
  ['buildLimit', undefined, 'None', 'Ingen'],
  ['buildLimit', 1, '1 level', '1 niveau'],
  ['giftLimit', 1000, '1,000 pops', '1.000 pops'],
  ['shows', undefined, 'Off', 'Fra'],
  ['timeLimit', 0.5, '0.5 minutes', '0,5 minutter'],
])('the house rule %s at %j is worded', (rule, value, english, danish) => {
  expect(inBoth(() => houseRuleText(rule, value).value)).toEqual([english, danish])
})

test.each(HOUSE_RULES)('the house rule %s has a name, an explanation and a line for the rule book', (rule) => {
  for (const part of ['name', 'explanation', 'inForce'])
    expect(i18n.global.te(`rules.house.${rule}.${part}`, 'en')).toBe(true)
})

test('only what differs from the classic game counts as changed', () => {
  expect(changedRules(CLASSIC_RULES)).toEqual([])
  expect(changedRules(PRESETS.quick)).toEqual(['firstLap', 'knockout', 'timeLimit'])
})
