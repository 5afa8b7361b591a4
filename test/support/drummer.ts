import { seededRandom } from '../../src/engine/bots/random'

const GAPS_MS = [60, 120, 185, 230, 300, 450]
const RESTS_MS = [100, 400, 750, 750, 1000]
const letters = [...'BSREPOGTLMW'].map((letter) => `Key${letter}`)
const digits = [...'1230'].map((digit) => `Digit${digit}`)
const KEYS = [
  ...letters,
  ...digits,
  'Shift+Digit1',
  'Shift+Digit2',
  'Space',
  'Enter',
  'Escape',
  'Tab',
  'ArrowUp',
  '+',
  '-',
]

/** All that can be pressed, but for what leads away from the game, or into a show, which takes its time. */
export const SPOTS =
  'button:not([data-testid="game-menu"], [data-testid="show-try"], [data-testid="show-go"], [data-testid="tv-button"], [role="switch"]), input'

/** Where a player's finger mostly is. */
export const HOT_SPOTS = [
  '[data-anchor="actions"] button, [data-anchor="paddles"] button, [data-testid="show-out"]',
  '[data-anchor="primary"], [data-testid="bid"], [data-testid="show-out"], dialog[open] header button',
  '[data-testid="build-offer"] button, [data-anchor="groups"] button, [data-testid="trade-desk"] button, [data-testid^="build-on-"]',
]

/**
 * An endless run of bursts. Each drums one key, or one place among the elements that `among` selects, whatever comes
 * to lie there. `choice`, from 0 to 1, says which of them.
 */
export function* bursts(seed) {
  const random = seededRandom(seed)
  const oneOf = (items) => items[Math.floor(random() * items.length)]
  for (;;) {
    const finger = oneOf([
      { key: oneOf(KEYS) },
      { key: oneOf(['Space', 'KeyB', 'Enter']) },
      ...[SPOTS, ...HOT_SPOTS].map((among) => ({ among })),
    ])
    yield {
      ...finger,
      choice: random(),
      gapMs: oneOf(GAPS_MS),
      presses: oneOf([1, 2, 2, 3, 6, 12]),
      restMs: oneOf(RESTS_MS),
    }
  }
}
