import fc from 'fast-check'
import { BOARD_LIMITS, NAMED_COLOURS } from '../../../src/engine/board/board'
import { tidyText } from '../../../src/engine/board/check/typed-text'
import { DECK_SIZES, ROWS } from '../../../src/engine/board/layout'

const AWKWARD = [...'=+-@\'";,|\\#/{[ 01e.%', 'PM', 'ø', '방', '💜', 'Total', 'Pris', 'Gruppe', 'sep=', 'pink']

const anyText = (max) =>
  fc
    .oneof(fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 4 }), fc.string({ unit: 'grapheme' }))
    .map((text) => tidyText(text.slice(0, max)))
    .filter((text) => text !== '' && text.length <= max)

const pops = fc.oneof(fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: BOARD_LIMITS.pops }))
const kind = (...kinds) => fc.constantFrom(...kinds)
const record = (fields) => fc.record(fields, { noNullPrototype: true })
const words = (max) => record({ da: anyText(max), en: anyText(max) })

const group = record({
  kind: kind('group'),
  name: anyText(BOARD_LIMITS.groupName),
  price: pops,
  colour: fc.oneof(fc.constantFrom(...NAMED_COLOURS), fc.stringMatching(/^#[0-9a-f]{6}$/)),
})

const effect = fc.oneof(
  record({ kind: kind('gain', 'pay'), pops }),
  record({ kind: kind('move'), steps: fc.integer({ min: -33, max: 33 }).filter(Boolean) }),
  record({ kind: kind('advanceTo'), tile: fc.nat(33) }),
  record({ kind: kind('goToJail') }),
)

const times = (length, each) => fc.array(each, { minLength: length, maxLength: length })

/** Half the decks have one effect on every card, which is where a game could loop or stall. */
const deck = (name) =>
  fc
    .tuple(
      times(
        DECK_SIZES[name],
        record({ effect, title: words(BOARD_LIMITS.cardTitle), text: words(BOARD_LIMITS.cardText) }),
      ),
      fc.boolean(),
    )
    .map(([cards, alike]) =>
      cards.map((card, at) => ({ id: `card-${at}`, ...card, effect: cards[alike ? 0 : at].effect })),
    )

const side = ({ first, last, cardGap }, corner) =>
  fc
    .tuple(times(last - first - 1, group), fc.nat(last - first - cardGap - 1), fc.boolean())
    .map(([groups, at, swapped]) => {
      const [one, other] = swapped ? ['luck', 'chance'] : ['chance', 'luck']
      return [{ kind: corner }, ...groups.toSpliced(at + cardGap, 0, { kind: other }).toSpliced(at, 0, { kind: one })]
    })

/** Boards from all over what the format allows. */
export const anyBoard = record({
  id: kind('any'),
  version: kind(1),
  name: anyText(BOARD_LIMITS.name),
  tiles: fc
    .tuple(...['start', 'jail', 'parking', 'goToJail'].map((corner, at) => side(ROWS[at], corner)))
    .map((sides) => sides.flat()),
  chance: deck('chance'),
  luck: deck('luck'),
})
