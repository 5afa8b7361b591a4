import { createHash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { standardBoard } from '../../src/engine/board/standard-board'
import { selfPlay } from '../../src/engine/bots/self-play'
import { commitmentTo, streamKey } from '../../src/engine/dice/stream'
import { initialState } from '../../src/engine/game'
import { houseRulesSchema, PRESETS } from '../../src/engine/house-rules'
import { deviceOf } from '../../src/protocol/host-proof'
import { encodeLine, SAVE_FORMAT, SAVE_VERSION } from '../../src/main/host/storage/journal-format'
import { TOKENS } from '../../src/protocol/room-view'

const NAMES = ['Freja', 'Anne-Sofie Østergård', '민지 💜', 'Oscar', 'Mormor', 'Valdemar']

/** Party's deals and limit, for a test that shows, backstage cards and their rules would only get in the way of. */
export const PLAIN_PARTY = {
  ...PRESETS.party,
  shows: false,
  backstage: false,
  advance: false,
  buildLimit: null,
  giftLimit: null,
  roundLimit: 15,
}

const hex = (text) => createHash('sha256').update(text).digest('hex')

/** Everyone still in, a crowded board, and seat 0 about to roll. */
export function isLateGame({ players, groups, turn }) {
  const holdings = Object.values(groups)
  const crowded = holdings.length >= 18 && holdings.filter(({ level }) => level === 5).length >= 5
  return crowded && players.every((player) => !player.bankrupt) && turn?.seat === 0 && !turn.hasRolled
}

/** Seat 0 goes out for this reason while others play on. */
export const goesOutBy = (reason) => (state, _, events) =>
  !state.outcome && events.some((event) => event.seat === 0 && event.type === 'wentBankrupt' && event.reason === reason)

/** For `until`: a game in its third round, set up by hand. Seat 0 has rolled, unless `turn` says otherwise. */
export const staged =
  ({ players = [], groups = {}, turn = {}, ...rest }) =>
  (state) => {
    state.players.forEach((player, seat) =>
      Object.assign(player, { position: 0, pops: 1500, lapped: true }, players[seat]),
    )
    const rolled = { seat: 0, hasRolled: true, rollDue: false, doubles: 0, offer: null, ...turn }
    return Object.assign(state, { round: 3, groups, turn: rolled, ...rest })
  }

/** A show of this occasion, or of any, has just opened. */
export const opensShow = (occasion) => (_state, _move, events) =>
  events.some((event) => event.type === 'showOpened' && event.occasion === (occasion ?? event.occasion))

export const isFinished = (state) => state.outcome !== null

/**
 * Writes the save of a game that bots really played, up to the first state that `until` accepts (or with
 * `stopShort` the one before it), trying one seed after another. Each of `seats` is 'owner', a bot level, or
 * a guest's key. Returns what `resumeGame` (`file`) and `join` (`room`) take, and the move left out (`next`).
 */
export function writeSavedGame(dataDir, options = {}) {
  const { seats = ['owner', 'normal', 'easy', 'hard', 'normal', 'easy'], until = isLateGame, seed = 'late' } = options
  const { stage, dealsExtraCards } = options
  const { names = NAMES, board = standardBoard(), access = 'open', pace = 'normal' } = options
  const rules = houseRulesSchema.parse(options.rules ?? {})
  const players = seats.map((holder, seat) => {
    const bot = ['easy', 'normal', 'hard'].includes(holder) ? holder : null
    const device = bot ? null : holder === 'owner' ? holder : deviceOf(holder)
    return { id: hex(`player ${seat}`).slice(0, 16), name: names[seat], token: TOKENS[seat], bot, device }
  })
  const identities = players.map(({ id, name, token, bot }) => ({ id, name, token, bot }))

  for (let attempt = 0; attempt < 200; attempt++) {
    const secret = hex(`${seed} ${attempt}`)
    const [id, room] = [hex(secret).slice(0, 16), hex(secret).slice(16, 32)]
    const header = {
      format: SAVE_FORMAT,
      version: SAVE_VERSION,
      game: {
        id,
        board,
        rules,
        players: identities,
        dice: { commitment: commitmentTo(secret), contributions: [] },
        stage,
      },
      dealsExtraCards,
      seed: secret,
      room: { id: room, access, pin: 'KPXP', pace, turnSeconds: null, players },
      state: initialState(seats.length, rules),
    }
    const entries = [header]
    const setup = { strategies: seats.map(() => 'normal'), board, rules, seed: secret, diceKey: streamKey(secret, []) }
    for (const { cause, events, game } of selfPlay(setup)) {
      const { state } = game
      const move = entries.length
      entries.push({ move, by: cause.command ? cause : null, playedMs: move * 1000, events, state })
      if (!until(state, move, events)) continue
      const next = options.stopShort ? entries.pop().by : null
      const file = `${id}.jsonl`
      mkdirSync(join(dataDir, 'saves'), { recursive: true })
      writeFileSync(join(dataDir, 'saves', file), entries.map(encodeLine).join(''))
      return { file, room, state: entries.at(-1).state, moves: entries.length - 1, next }
    }
  }
  throw new Error('No seed gave such a game')
}
