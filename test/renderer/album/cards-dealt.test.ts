import { expect, test } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { useCardsDealt } from '../../../src/renderer/game/album/cards-dealt'
import { useRoomLeague } from '../../../src/renderer/game/league/room-league'
import { joinLink } from '../../../src/renderer/game/session/join'
import { CODE, FakeHost, GAME, openPage, OWN, pass, ROOM, roomMessage, updateMessage } from '../session/fake-world'

const held = (name, more) => ({
  board: standardBoard().id,
  name,
  colour: 'pink',
  copies: 1,
  level: 0,
  bias: false,
  ...more,
})
const ELSEWHERE = held('EXO', { board: 'other' })
const FREJAS = [held('BTS'), held('EXO'), ELSEWHERE]
const OSCARS = [held('BTS', { copies: 2, level: 5, bias: true })]

/** Freja was dealt a new group, and Oscar a better copy of one that he had. */
async function afterAGame({ sharing, won = [] }) {
  const host = new FakeHost(OWN)
  await openPage()
  await joinLink({ host: OWN, code: CODE })
  await pass()
  const [dealt, league] = [useCardsDealt(), useRoomLeague()]
  const players = roomMessage().room.players.map((player) => ({ ...player, mine: player.mine || sharing }))
  const card = (face, others) => ({
    ...face,
    owned: true,
    rent: 0,
    visits: 0,
    copy: face.copies,
    others,
    turned: false,
  })
  const fans = [
    {
      player: players[0].id,
      winsTonight: 1,
      album: [...FREJAS, ...won],
      card: card(FREJAS[1], null),
      extraCards: won.map((face) => ({ ...card(face, null), reason: 'win' })),
    },
    { player: players[1].id, winsTonight: 0, extraCards: [], album: OSCARS, card: card(OSCARS[0], held('BTS')) },
  ]
  host.send(roomMessage({ players }))
  host.send({ type: 'league', room: ROOM, game: GAME, endedAt: 1, gamesTonight: 1, fans, bestGuessers: [], boards: [] })
  await pass()
  return { host, dealt, players, albums: () => league.people.map(dealt.albumOf) }
}

test('no album shows a card before it is turned, here or on its owner’s phone', async () => {
  const { host, dealt, players, albums } = await afterAGame({ sharing: false })
  expect(albums()).toEqual([[held('BTS'), ELSEWHERE], [held('BTS')]])
  dealt.turn(dealt.cards[0])
  expect(albums()).toEqual([FREJAS, [held('BTS')]])
  host.send({ type: 'cardTurned', game: GAME, player: players[1].id })
  await pass()
  expect(albums()).toEqual([FREJAS, OSCARS])
})

test('each extra card is turned by itself, and stays out of the album until then', async () => {
  const won = [held('IVE'), held('TXT')]
  const { host, dealt, players, albums } = await afterAGame({ sharing: false, won })
  const names = () => albums()[0].flatMap(({ board, name }) => (board === 'other' ? [] : name))
  expect([dealt.cards.length, names()]).toEqual([3, ['BTS']])
  dealt.turn(dealt.cards[2])
  expect(names()).toEqual(['BTS', 'TXT'])
  host.send({ type: 'cardTurned', game: GAME, player: players[0].id, extra: 0 })
  await pass()
  expect(names()).toEqual(['BTS', 'IVE', 'TXT'])
})

test('at a shared phone the album opens for whoever turned a card last, or else for whose turn it is', async () => {
  const { host, dealt } = await afterAGame({ sharing: true })
  expect(dealt.holder.name).toBe('Freja')
  const update = updateMessage(1)
  host.send({ ...update, state: { ...update.state, turn: { ...update.state.turn, seat: 1 } } })
  await pass()
  expect(dealt.holder.name).toBe('Oscar')
  for (const card of dealt.cards) {
    dealt.turn(card)
    expect(dealt.holder.name).toBe(card.name)
  }
})
