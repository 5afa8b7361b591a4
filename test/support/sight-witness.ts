import { actionsFor } from '../../src/engine/actions'
import { groupAt } from '../../src/engine/board/board'
import { questionOf } from '../../src/engine/question'
import { buildCost } from '../../src/engine/rules/build'
import { loanFor, redeemCost, saleValue } from '../../src/engine/rules/debts'

/** Nobody reads a button and decides in less. */
const LEAST_SIGHT_MS = 300

/**
 * Runs in the page, and knows only what a player could: which words are on show, and where the fingers are. It reads
 * nothing of how buttons arm. Each command given to `sent` is kept with what had been in sight at the press before it.
 */
export function startWitness() {
  const DRUMMING_MS = 500
  let [since, press] = [new Map(), null]
  const [fingers, commands] = [new Map(), []]

  function buttonsInSight() {
    if (document.hidden) return []
    return [...document.querySelectorAll('button[data-testid]:not([data-testid^="tile-"])')].flatMap((button) => {
      const { left, top, width, height } = button.getBoundingClientRect()
      if (!width || !button.contains(document.elementFromPoint(left + width / 2, top + height / 2))) return []
      const owner = button.closest('[data-testid^="paddle-"], [data-trade]')?.dataset
      const id = [button.dataset.testid, owner?.trade ?? owner?.testid, button.dataset.tile].filter(Boolean).join(' ')
      const key = button.querySelector('kbd')?.textContent ?? ''
      const text = button.getAttribute('aria-label') ?? button.textContent.trim().replace(new RegExp(`${key}$`), '')
      const marked = /Pick for/.test(text)
        ? document.querySelector('[data-testid^="tile-"][aria-current="true"]')
        : null
      const label = `${text} ${marked?.dataset.testid ?? ''}`
      // The big button is another thing with each label. The others stay what they are as their price changes.
      return { id, label, words: `${id} ${label}`, thing: id === 'primary-action' ? `thing ${label}` : id }
    })
  }

  function look() {
    const buttons = buttonsInSight()
    const names = buttons.flatMap(({ words, thing }) => [words, thing])
    since = new Map(names.map((name) => [name, since.get(name) ?? performance.now()]))
    return buttons
  }

  function notePress({ timeStamp: at, code, clientX, clientY }) {
    const finger = code ?? `${clientX} ${clientY}`
    const began = at - (fingers.get(finger)?.at ?? -Infinity) <= DRUMMING_MS ? fingers.get(finger).began : at
    fingers.set(finger, { at, began })
    const seen = look().map(({ id, label, words, thing }) => ({
      id,
      label,
      forMs: at - since.get(words),
      wasAimedAt: since.get(thing) <= began,
    }))
    press = { at, finger, seen }
  }

  const types = ['pointerdown', 'keydown']
  for (const type of types) addEventListener(type, notePress, { capture: true })
  return {
    commands,
    look,
    sent: (message) => message.type === 'command' && commands.push({ ...message, press }),
    stop: () => types.forEach((type) => removeEventListener(type, notePress, { capture: true })),
  }
}

/** The buttons that could offer this command: the start of an id, and what the label must hold. Null if it is free. */
function offersOf(view, seat, command) {
  const question = questionOf(view)
  const { type, tile = question.tile } = command
  const group = tile === undefined ? null : groupAt(view.board, tile)
  const pops = (amount) => new RegExp(`(?<![\\d,])${amount.toLocaleString('en')}(?![\\d,])`)
  const big = (...words) => ['primary-action', ...words]
  const raise = question.kind === 'debt' ? [big(/Raise/)] : []
  switch (type) {
    case 'endTurn':
      return null
    case 'roll':
      if (question.kind === 'bias') return [big(/without bias/)]
      return actionsFor(view, seat).some((action) => action.type === 'play') ? [big(/Roll/)] : null
    case 'play': {
      const aim = [command.card, command.steps, command.tile, command.to].filter((part) => part !== undefined)
      return [[`play-${aim.join('-')}`]]
    }
    case 'buy':
      return [big(/Buy/, pops(group.price))]
    case 'skip':
      return [['skip-offer'], big(/Skip/)]
    case 'pick':
      return [big(/Pick/, pops(group.price), new RegExp(`tile-${tile}$`))]
    case 'bid':
      return [[`bid paddle-${seat}`, pops(command.pops)]]
    case 'pass':
      return [[`pass paddle-${seat}`]]
    case 'build': {
      const level = [new RegExp(`level ${view.state.groups[tile].level + 1}`, 'i'), pops(buildCost(group))]
      return [
        ...[`build-${tile}`, `build-on-${tile}`, `build-best ${tile}`].map((id) => [id, ...level]),
        ['build-top', group.name],
      ]
    }
    case 'sell':
      return [[`sell-${tile}`, pops(saleValue(group))], ...raise]
    case 'mortgage':
      return [[`mortgage-${tile}`, pops(loanFor(group))], ...raise]
    case 'redeem':
      return [[`redeem-${tile}`, pops(redeemCost(group))]]
    case 'propose':
      return [['trade-send']]
    case 'accept':
      return [[`trade-accept ${command.trade}`]]
    case 'decline':
      return [[`trade-decline ${command.trade}`], [`trade-withdraw ${command.trade}`], ['trade-send']]
    case 'resign':
      return [['give-up-confirm']]
  }
  throw new Error(`The witness does not know ${type}`)
}

const fits = ({ id, label }, [wanted, ...words]) =>
  id === wanted && words.every((word) => (word instanceof RegExp ? word.test(label) : label.includes(word)))

/** One press on these gives several commands. */
const givesSeveral = ({ id, label }) => id === 'build-top' || id === 'trade-send' || /Raise/.test(label)

/** Holds each of a witness's commands against the game at its prompt. Gives the kinds that cost, and all that was wrong. */
export function judge(commands, viewAt) {
  const [spent, faults] = [new Set(), []]
  let last = null
  for (const { seat, command, prompt, press } of commands) {
    const offers = offersOf(viewAt(prompt), seat, command)
    if (!offers) continue
    spent.add(command.type)
    const offersIt = (button) => offers.some((offer) => fits(button, offer))
    if (last && givesSeveral(last.button) && offersIt(last.button) && command.type !== 'propose') continue
    // A button that has been used, and still says the same, has been on show only since then.
    const forMs = (button) =>
      button.label === last?.button.label ? Math.min(button.forMs, press.at - last.at) : button.forMs
    const shown = press?.seen.filter(offersIt) ?? []
    const button = shown.find((each) => each.wasAimedAt && forMs(each) >= LEAST_SIGHT_MS)
    if (!button) faults.push({ move: prompt, command, finger: press?.finger, shown })
    last = button ? { button, at: press.at } : null
  }
  return { spent: [...spent].sort(), faults }
}
