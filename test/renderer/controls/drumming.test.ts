// @vitest-environment happy-dom
import { expect, onTestFinished, test } from 'vitest'
import { find, mountGame } from '../../support/mounted-game'
import { PRESETS } from '../../../src/engine/house-rules'
import { bursts, SPOTS } from '../../support/drummer'
import { middleOf, pass, strike, tap } from '../../support/hands'
import { PLAIN_PARTY } from '../../support/late-game'
import { judge, startWitness } from '../../support/sight-witness'
import { THOROUGH } from '../../support/thorough'

const MOST_BURSTS = THOROUGH ? 5000 : 600
const SEED = process.env.DRUM_SEED ?? 'drum'

/** Two short games unless the run is thorough. With a free first lap and few pops, there is soon much to buy and to owe. */
const GAMES = [
  ['classic', 'phone', 'normal', ['owner', 'normal'], { roundLimit: THOROUGH ? 30 : 8 }],
  ['party', 'phone', 'instant', ['owner', 'owner', 'normal'], { roundLimit: THOROUGH ? 15 : 4 }],
  ['mogul', 'laptop', 'fast', ['owner', 'hard', 'hard'], { roundLimit: 20, startingPops: 800 }],
].slice(0, THOROUGH ? 3 : 2)

function choose(selector, choice) {
  const shown = [...document.querySelectorAll(selector)].filter((each) => each.getBoundingClientRect().width > 0)
  return shown[Math.floor(choice * shown.length)]
}

test.each(GAMES)(
  'drumming through a game of %s on a %s at %s speed spends only on what had been in sight',
  async (preset, layout, speed, seats, shorter) => {
    const rules = { ...(preset === 'party' ? PLAIN_PARTY : PRESETS[preset]), firstLap: false, ...shorter }
    const game = { seats, rules, seed: SEED, until: () => true, stopShort: true }
    const witness = startWitness()
    onTestFinished(witness.stop)
    let hasChanged = true
    const onDrawn = () => (hasChanged = true)
    const { screen } = await mountGame(game, { layout, settings: { speed }, onSent: witness.sent, onDrawn })
    setInterval(() => {
      if (hasChanged) witness.look()
      hasChanged = false
    }, 40)
    await pass(500)

    let count = 0
    for (const { key, among, choice, gapMs, presses, restMs } of bursts(`${SEED} ${preset}`)) {
      if (screen.update.state.outcome || count++ > MOST_BURSTS) break
      const spot = choose(among ?? SPOTS, choice)
      const place = spot && middleOf(spot)
      const pointerType = layout === 'phone' ? 'touch' : 'mouse'
      for (let press = 0; place && press < presses && find('table'); press++) {
        await (key ? strike(key, { tabTo: spot }) : tap(place, { pointerType }))
        await pass(gapMs)
      }
      await pass(restMs)
    }

    const states = new Map(
      screen.received.filter(({ type }) => type === 'update').map((one) => [one.prompt, one.state]),
    )
    const { spent, faults } = judge(witness.commands, (prompt) => ({ ...screen.game, state: states.get(prompt) }))
    expect(faults).toEqual([])
    expect(screen.update.state.outcome).not.toBeNull()
    expect(spent.length).toBeGreaterThanOrEqual(2)
  },
)
