// A program written from the protocol page of version 1.0.0. It takes nothing from the source, checks nothing by
// today's schemas, and sends what that page told it to.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { runningHost } from '../main/host/running-host'

const RULES = ['bias', 'sets', 'auctions', 'trading', 'debts', 'comeback']
const PLAINEST = ['roll', 'buy', 'skip', 'endTurn', 'pass', 'sell', 'mortgage']

async function connect({ host, owner }, understands) {
  const socket = new WebSocket(`ws://${host}/ws`)
  onTestFinished(() => socket.terminate())
  const [last, answers, moves] = [{}, new Map(), new Set()]
  socket.on('message', (text) => {
    const message = JSON.parse(text)
    last[message.type] = message
    if (message.type === 'update') moves.add(message.moves)
    answers.get(message.id)?.(message.code ?? message.type)
  })
  const ask = (message) =>
    new Promise((resolve) => {
      answers.set(answers.size + 1, resolve)
      socket.send(JSON.stringify({ ...message, id: answers.size }))
    })
  const must = async (message) => expect(await ask(message)).toBe('done')
  await once(socket, 'open')
  await must({ type: 'hello', protocol: 1, owner, understands })
  return { last, moves, must }
}

test.each([
  ['lists nothing', undefined],
  ['lists the rules and asks for short moves', [...RULES, 'move', 'turnCard', 'lendRemote']],
])('a client that %s plays a whole game with every house rule', async (_, understands) => {
  const { link } = await runningHost({ ceremonyStepMs: 1 })
  const [owner, guest] = [await connect(link, understands), await connect({ host: link.host }, understands)]
  expect(guest.last.welcome).toMatchObject({ protocol: 1, owner: false, discovery: false })
  const rules = { ...Object.fromEntries(RULES.map((rule) => [rule, true])), roundLimit: 8 }
  await owner.must({ type: 'createRoom', access: 'private' })
  await owner.must({ type: 'configure', rules })
  await owner.must({ type: 'sit', name: 'Oscar', token: 'star' })
  await guest.must({ type: 'join', code: owner.last.room.room.invite.code, key: randomBytes(32).toString('hex') })
  await guest.must({ type: 'sit', name: 'Freja', token: 'bunny' })
  await owner.must({ type: 'start' })
  await expect.poll(() => guest.last.update?.clock.running).toBe(true)

  for (let { update } = guest.last; !update.state.outcome;) {
    const { game, prompt, actions } = update
    const [seat] = update.waitingOn
    const [command] = PLAINEST.flatMap((plain) => actions[seat].filter(({ type }) => type === plain))
    const mover = [owner, guest][seat]
    await mover.must({ type: 'command', game, seat, prompt, command })
    update = mover.last.update
  }

  await guest.must({ type: 'ping' })
  const { moves, seed, game } = guest.last.update
  expect([guest.moves.size, seed.length]).toEqual([moves + 1, 64])
  await guest.must({ type: 'history', game, from: 0 })
  expect(guest.last.history.moves).toHaveLength(moves)

  await owner.must({ type: 'closeRoom' })
  await owner.must({ type: 'listSaves' })
  await owner.must({ type: 'deleteSave', file: owner.last.saves.saves[0].file })
  expect(owner.last.saves.saves).toEqual([])
})

test('its game goes on through shows and cards, of which it knows nothing', async () => {
  const brief = { showCountMs: 1, showBeginMs: 1 }
  const { link } = await runningHost({ ceremonyStepMs: 1, ...brief })
  const owner = await connect(link)
  await owner.must({ type: 'createRoom', access: 'solo' })
  await owner.must({ type: 'configure', pace: 'instant', rules: { shows: true, backstage: true, roundLimit: 4 } })
  await owner.must({ type: 'sit', name: 'Oscar', token: 'star' })
  await owner.must({ type: 'addBot', level: 'normal' })
  await owner.must({ type: 'start' })

  const nextCommand = () =>
    PLAINEST.flatMap((plain) => owner.last.update?.actions[0].filter(({ type }) => type === plain) ?? [])[0]
  const isOver = () => Boolean(owner.last.update?.state.outcome)
  while (!isOver()) {
    await expect.poll(() => isOver() || nextCommand(), { interval: 5, timeout: 30_000 }).toBeTruthy()
    const { game, prompt } = owner.last.update
    if (!isOver()) await owner.must({ type: 'command', game, seat: 0, prompt, command: nextCommand() })
  }
  expect(owner.last.update.events[0]).toMatchObject({ type: 'showJudged', occasion: 'final' })
})
