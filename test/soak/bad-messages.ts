import { LIMITS } from '../../src/protocol/limits'

/** With an id, a message that was wrongly accepted is answered by `done`. */
const request = (message) => JSON.stringify({ id: 2, ...message })
const ID = '0123456789abcdef'
const KEY = 'ab'.repeat(32)

/** Makers of messages that the host must refuse from a watcher. Each gets the running game and a random number. */
export const BAD_MESSAGES = {
  notJson: (_, n) => `roll the dice ${n}`,
  cutOff: ({ game }, n) => request({ type: 'history', game, from: 0 }).slice(0, 1 + (n % 30)),
  binary: (_, n) => Buffer.alloc(1 + (n % 2000), n % 256),
  notAnObject: (_, n) => JSON.stringify([null, n, 'roll', [], true][n % 5]),
  unknownType: (_, n) => request({ type: ['constructor', '__proto__', `type${n}`][n % 3] }),
  wrongFields: ({ game }, n) => request({ type: 'command', game, seat: [-1, 6, 0.5, '0', null][n % 5], command: n }),
  deeplyNested: (_, n) => '['.repeat(n % 20_000) + '[]' + ']'.repeat(n % 20_000),
  longName: (_, n) => request({ type: 'sit', name: '별'.repeat(1001 + (n % 10_000)), token: 'star' }),
  oversize: (_, n) => 'x'.repeat(LIMITS.messageBytes + 1 + (n % 1000)),
  anothersMove: ({ game, prompt, state, actions }) => {
    const { seat } = state.turn
    return request({ type: 'command', game, seat, prompt, command: actions[seat][0] })
  },
  anothersResignation: ({ game }, n) => request({ type: 'command', game, seat: n % 6, command: { type: 'resign' } }),
  anothersVoice: ({ game }, n) =>
    request(n % 2 ? { type: 'voteStop', game, seat: n % 6, agree: true } : { type: 'react', seat: 0, reaction: 'cry' }),
  anothersSeat: ({ players }, n) => {
    const type = ['removePlayer', 'standIn', 'claimSeat', 'editPlayer'][n % 4]
    return request({ type, player: players[n % players.length].id, on: true, name: 'Nobody' })
  },
  lateSeat: () => request({ type: 'sit', name: 'Late', token: 'star' }),
  ownersOnly: (_, n) => {
    const types = ['closeRoom', 'configure', 'backToLobby', 'rematch', 'createRoom', 'listSaves', 'deleteSave']
    return request({ type: types[n % types.length], paused: true, access: 'open', file: 'game.jsonl' })
  },
  noSuchRoom: () => request({ type: 'join', room: ID, key: KEY }),
}
