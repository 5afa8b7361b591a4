import { expect, test } from 'vitest'
import { actionsFor } from '../../src/engine/actions'
import { houseRulesSchema, LATER_RULES, PRESETS } from '../../src/engine/house-rules'
import { clientMessageSchema } from '../../src/protocol/client-messages'
import { useCardsDealt } from '../../src/renderer/game/album/cards-dealt'
import { useWitness } from '../../src/renderer/game/fairness/witness'
import { useRoomLeague } from '../../src/renderer/game/league/room-league'
import { joinLink } from '../../src/renderer/game/session/join'
import { readHostMessage } from '../../src/renderer/game/session/read-host-message'
import { FakeHost, openPage, OWN, pass } from '../renderer/session/fake-world'
import { frozenEvening, heardIn, RELEASED, sentIn, unreadableAs } from './released'

const evening = frozenEvening()
const updates = heardIn(evening).filter(({ type }) => type === 'update')

test('today’s app reads every message of the released host, and loses nothing of it', () => {
  for (const message of heardIn(evening)) expect(readHostMessage(JSON.stringify(message))).toMatchObject(message)
})

test('today’s app works out the same actions as the released host sent, so its buttons send nothing new', () => {
  const games = new Map(heardIn(evening).flatMap(({ type, game }) => (type === 'game' ? [[game.id, game]] : [])))
  for (const { game, state, actions } of updates) {
    expect(state.players.map((_, seat) => actionsFor({ ...games.get(game), state }, seat))).toEqual(actions)
  }
})

/** Today's app in the place of the evening's phone, up to the end of the first game. */
async function followFirstGame() {
  const told = heardIn(evening.filter(({ device }) => device === 'phone'))
  const story = told
    .slice(0, told.findIndex(({ seed }) => seed) + 1)
    .filter(({ type }) => ['room', 'game', 'update', 'reaction'].includes(type))
  const host = new FakeHost(OWN)
  host.answers.hello = () => host.send(told[0])
  host.answers.join = () => host.send(story[0])
  const stores = { ...(await openPage()), witness: useWitness() }
  await joinLink({ host: OWN, code: story[0].room.invite.code })
  await pass()
  for (const message of story) {
    host.send(message)
    await pass(1)
  }
  return { host, ...stores }
}

test('today’s app follows a game on the released host, and verifies it', async () => {
  const { host, room, match, witness } = await followFirstGame()
  expect([room.problem, match.latest.state.outcome.reason, witness.verdict.status]).toEqual([
    null,
    'agreed',
    'verified',
  ])
  expect(host.heard.map(({ type }) => type)).toEqual(expect.arrayContaining(['hello', 'join', 'pledge']))
  expect(unreadableAs(RELEASED.clientMessage, host.heard)).toEqual([])
})

test('on the released host there is no score, album or card, and none is asked for', async () => {
  const { host } = await followFirstGame()
  const [league, dealt] = [useRoomLeague(), useCardsDealt()]
  await pass()
  expect([league.told, league.hasCards, dealt.cards]).toEqual([null, false, []])
  expect(unreadableAs(RELEASED.clientMessage, host.heard)).toEqual([])
})

test('of every kind of request, today’s app sends the released host only those that it knows', async () => {
  const { host, room } = await followFirstGame()
  const later = [
    { type: 'typing', on: true },
    { type: 'withdrawClaim' },
    { type: 'findSaves', limit: 20 },
    { type: 'exportSave', file: 'a.jsonl' },
    { type: 'importSave', size: 0, offset: 0, data: '' },
    { type: 'tv', on: true },
    { type: 'followCrowd' },
    { type: 'showLeague' },
    { type: 'turnCard', player: room.view.id },
    { type: 'showHall' },
    { type: 'renamePerson', name: 'Ida', to: 'Liv', follow: true },
    { type: 'removePerson', name: 'Ida' },
    { type: 'wave' },
    { type: 'guess', game: room.view.id, roll: 0, guess: 'low' },
    { type: 'nameFan', name: 'Sol' },
    { type: 'lendRemote', player: null },
    { type: 'prove', room: room.view.id, challenge: 'a'.repeat(64) },
  ]
  const earlier = sentIn(evening).filter(({ type }) => type !== 'dance')
  const kindsIn = (requests) => new Set(requests.map(({ type }) => type))
  const kinds = clientMessageSchema.options.map(({ shape }) => shape.type.value)
  expect(kindsIn([...earlier, ...later])).toEqual(new Set(kinds))

  host.answers = {}
  for (const request of [...earlier, ...later]) void room.request(clientMessageSchema.parse(request))
  await pass()
  expect(kindsIn(host.heard)).toEqual(kindsIn(earlier))
  expect(unreadableAs(RELEASED.clientMessage, host.heard)).toEqual([])
})

test('rules that use nothing new are sent without the later keys, also once those have been switched off', () => {
  const switchedOff = houseRulesSchema.parse(Object.fromEntries(LATER_RULES.map((rule) => [rule, false])))
  const requests = [PRESETS.classic, PRESETS.knockout, PRESETS.quick, switchedOff].map((rules) => ({
    type: 'configure',
    rules,
  }))
  expect(unreadableAs(RELEASED.clientMessage, requests)).toEqual([])
})
