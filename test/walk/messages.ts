import { standardBoard } from '../../src/engine/board/standard-board'
import { commitmentTo } from '../../src/engine/dice/stream'
import { PRESETS } from '../../src/engine/house-rules'
import { GUESSES } from '../../src/protocol/crowd'
import { REACTIONS, TOKENS } from '../../src/protocol/room-view'
import { showNamed } from '../../src/shows/catalogue'
import { addedRules } from '../engine/random-play'
import { drawnJpeg } from '../support/pictures'

const NO_ID = '0'.repeat(16)
const PICTURE = drawnJpeg(undefined, { side: 16, grain: 0 })
const RULES = [
  ...Object.values(PRESETS),
  { ...PRESETS.party, roundLimit: 3 },
  { ...PRESETS.mogul, startingPops: 200 },
  { ...PRESETS.quick, startingPops: 100, timeLimit: 2 },
]

const gameOf = ({ screen }) => screen.room?.ceremony?.game ?? screen.game?.id ?? NO_ID
const anyPlayer = ({ screen, pick }) => pick(screen.room?.players ?? [])?.id ?? NO_ID
const anAwayPlayer = ({ screen, pick }) =>
  pick(screen.room?.players.filter(({ away, wasMine }) => away || wasMine) ?? [])?.id
const aName = ({ screen, pick }) => pick(screen.room?.players.filter(({ bot }) => !bot) ?? [])?.name ?? 'Ida'
const anyFile = ({ pick, files }) => pick(files) ?? 'none.jsonl'

/** What this screen has exported, or now and then something else. */
function anExport({ screen, chance }) {
  const exported = screen.received.findLast(({ type }) => type === 'exported')
  const { size, data } = exported && chance(0.8) ? exported : { size: 3, data: 'AAAA' }
  return { size, offset: 0, data }
}

/** Mostly its own, and now and then anyone's. */
const aSeat = ({ screen, pick, chance }) =>
  chance(0.9) && screen.seats.length > 0 ? pick(screen.seats) : pick([0, 1, 2])

function aCommand(step, seat) {
  const { screen, pick, chance } = step
  const groups = Object.entries(screen.update?.state.groups ?? {})
  const [tile, { owner } = {}] = pick(groups) ?? []
  if (tile && chance(0.15))
    return { type: 'propose', to: owner, give: { pops: pick([1, 900]) }, get: { tiles: [+tile] } }
  if (chance(0.04)) return { type: 'resign' }
  return pick(screen.update?.actions[seat]?.filter(({ type }) => type !== 'resign') ?? []) ?? { type: 'roll' }
}

/** Mostly a preset, and otherwise any mix of the added rules, in a game so short that its show comes soon. */
export function someRules({ pick, chance }) {
  return chance(0.3) ? pick(RULES) : { ...addedRules(() => chance(0.6)), roundLimit: pick([1, 1, 4]) }
}

/** A part of this screen's in the show that it last heard of, and that part's next step. */
function aPart(step) {
  const { show, along } = step.screen.last.show ?? {}
  const seat = step.screen.seats.length === 0 && step.chance(0.9) ? null : aSeat(step)
  const { results = [] } = (seat === null ? along : show?.performers.find((each) => each.seat === seat)) ?? {}
  return { show: show?.id ?? NO_ID, seat, step: results.length }
}

/** To the task that this screen was given last. */
function anAnswer({ screen, random }) {
  const { show, seat, step, task } = screen.last.showTask ?? {}
  const { show: view, along } = screen.last.show ?? {}
  const { results } = (seat === null ? along : view?.performers.find((each) => each.seat === seat)) ?? {}
  if (results?.length !== step || !view || view.id !== show) return { show: NO_ID, seat: 0, step: 0, answer: null }
  return { show, seat, step, answer: showNamed(view.name).botAnswer('normal', task, results, random) }
}

function aSetting({ screen, pick, chance }) {
  if (screen.room?.paused && chance(0.6)) return { paused: false }
  return pick([
    { access: pick(['open', 'private']) },
    { rules: someRules({ pick, chance }) },
    { calmShows: chance(0.5) },
    { board: pick(['k-popoly', 'mine']) },
    { pace: pick(['normal', 'instant']) },
    { turnSeconds: pick([null, 15]) },
    { paused: chance(0.7) },
    { paused: false },
    { paused: true, board: 'none' },
  ])
}

/**
 * For each message of the protocol: how often it is sent, and its fields. Some are sent mainly, but not only,
 * by the owner or in one phase. A show counts as a phase of its own, besides `playing`.
 */
export const MESSAGES = {
  hello: { weight: 0.3, fields: () => ({ protocol: 1 }) },
  ping: { weight: 0.3 },
  createRoom: { weight: 0.3, owners: true, fields: ({ pick }) => ({ access: pick(['solo', 'open', 'private']) }) },
  listSaves: { weight: 0.3, owners: true },
  listLobbies: { weight: 0.3, owners: true },
  resumeGame: { weight: 0.6, owners: true, fields: (step) => ({ file: anyFile(step) }) },
  deleteSave: { weight: 0.3, owners: true, fields: (step) => ({ file: anyFile(step) }) },
  findSaves: {
    weight: 0.5,
    owners: true,
    fields: ({ pick }) => ({ limit: pick([1, 20]), search: pick([undefined, { text: 'ida' }]) }),
  },
  exportSave: { weight: 1, owners: true, fields: (step) => ({ file: anyFile(step) }) },
  importSave: { weight: 1, owners: true, fields: anExport },
  listBoards: { weight: 0.3, owners: true },
  saveBoard: {
    weight: 0.5,
    owners: true,
    fields: ({ pick }) => ({ board: { ...standardBoard(), id: 'mine', name: pick(['One', 'Two']) } }),
  },
  deleteBoard: { weight: 0.3, owners: true, fields: () => ({ board: 'mine' }) },
  setPicture: {
    weight: 1,
    owners: true,
    fields({ pick, chance }) {
      const bytes = chance(0.8) ? PICTURE : Buffer.from('<svg/>')
      return { group: pick(['BTS', 'IVE', '']), size: bytes.length, offset: 0, data: bytes.toString('base64') }
    },
  },
  removePicture: { weight: 0.3, owners: true, fields: ({ pick }) => ({ group: pick(['BTS', 'IVE']) }) },
  listPictures: { weight: 0.5 },
  getPicture: {
    weight: 1,
    fields: ({ screen, pick }) => ({ hash: pick(screen.last.pictures?.pictures ?? [])?.hash ?? screen.key, offset: 0 }),
  },
  showCareer: { weight: 0.3, owners: true, fields: (step) => ({ name: aName(step) }) },
  playStage: {
    weight: 0.3,
    owners: true,
    fields: (step) => ({ stage: step.pick(['trainee', 'trainee', 'daesang', 'none']), name: 'Ida', token: 'star' }),
  },
  showHall: { weight: 0.3, owners: true, fields: ({ chance }) => ({ recount: chance(0.5) }) },
  renamePerson: {
    weight: 1,
    owners: true,
    fields: (step) => ({ name: aName(step), to: step.pick(['Ida', 'Bo', '']), follow: step.chance(0.5) }),
  },
  removePerson: { weight: 0.6, owners: true, fields: (step) => ({ name: aName(step) }) },
  undoChange: {
    weight: 3,
    owners: true,
    fields: ({ screen, pick }) => ({ change: pick(screen.last.hall?.changes ?? [])?.id ?? NO_ID }),
  },
  showLeague: { weight: 0.5 },
  turnCard: {
    weight: 6,
    phase: 'over',
    fields: (step) => ({ player: step.screen.room?.players[aSeat(step)]?.id ?? NO_ID }),
  },
  watchNearby: { weight: 0.3, owners: true, fields: ({ chance }) => ({ on: chance(0.5) }) },
  locateCode: { weight: 0.3, owners: true, fields: ({ place }) => ({ code: place.code ?? '' }) },
  join: {
    weight: 2,
    fields: ({ screen, place, pick }) => ({ key: screen.key, ...pick([place, { room: place.room }, { room: NO_ID }]) }),
  },
  leave: { weight: 1 },
  prove: { weight: 0.3, fields: ({ screen, place }) => ({ room: place.room ?? NO_ID, challenge: screen.key }) },
  sit: {
    weight: 12,
    phase: 'lobby',
    fields: ({ pick }) => ({ name: pick(['Ida', 'ida', 'Bo', '']), token: pick(TOKENS) }),
  },
  editPlayer: {
    weight: 2,
    phase: 'lobby',
    fields: (step) => ({ player: anyPlayer(step), name: step.pick(['Ida', 'Liv']) }),
  },
  removePlayer: { weight: 1.5, owners: true, fields: (step) => ({ player: anyPlayer(step) }) },
  typing: { weight: 0.5, fields: ({ chance }) => ({ on: chance(0.5) }) },
  claimSeat: { weight: 5, fields: (step) => ({ player: anAwayPlayer(step) ?? anyPlayer(step) }) },
  freeSeat: { weight: 0.7, owners: true, fields: (step) => ({ player: anyPlayer(step) }) },
  withdrawClaim: { weight: 0.5 },
  standIn: { weight: 5, phase: 'playing', fields: (step) => ({ player: anyPlayer(step), on: step.chance(0.6) }) },
  pledge: {
    weight: 30,
    phase: 'starting',
    fields: (step) => ({ game: gameOf(step), pledge: commitmentTo(step.screen.key) }),
  },
  reveal: { weight: 30, phase: 'starting', fields: (step) => ({ game: gameOf(step), value: step.screen.key }) },
  command: {
    weight: 50,
    phase: 'playing',
    fields(step) {
      const seat = aSeat(step)
      const prompt = (step.screen.update?.prompt ?? 0) - (step.chance(0.1) ? 1 : 0)
      return { game: gameOf(step), seat, prompt, command: aCommand(step, seat) }
    },
  },
  voteStop: {
    weight: 4,
    phase: 'playing',
    fields: (step) => ({ game: gameOf(step), seat: aSeat(step), agree: step.chance(0.7) }),
  },
  showStance: {
    weight: 40,
    phase: 'show',
    fields: (step) => ({ ...aPart(step), stance: step.pick(['ready', 'ready', 'ready', 'trying', 'out']) }),
  },
  showStep: {
    weight: 40,
    phase: 'show',
    fields: (step) => ({ ...aPart(step), page: step.chance(0.9) ? NO_ID : '1'.repeat(16) }),
  },
  showAnswer: { weight: 30, phase: 'show', fields: anAnswer },
  showProgress: {
    weight: 15,
    phase: 'show',
    fields({ screen }) {
      const { show = NO_ID, seat, step = 0 } = screen.last.showTask ?? {}
      return { show, seat: seat ?? 0, step, progress: [1] }
    },
  },
  watchBots: { weight: 2, phase: 'playing', fields: ({ chance }) => ({ on: chance(0.5) }) },
  react: { weight: 0.3, fields: (step) => ({ seat: aSeat(step), reaction: step.pick(REACTIONS) }) },
  history: { weight: 0.6, phase: 'playing', fields: (step) => ({ game: gameOf(step), from: 0 }) },
  tv: { weight: 0.5, fields: ({ chance }) => ({ on: chance(0.7), sounds: chance(0.5) }) },
  followCrowd: { weight: 1 },
  wave: { weight: 0.5 },
  guess: {
    weight: 4,
    phase: 'playing',
    fields(step) {
      const roll = (step.screen.update?.state.rolls ?? 0) + (step.chance(0.1) ? 1 : 0)
      return { game: gameOf(step), roll, guess: step.pick(GUESSES) }
    },
  },
  nameFan: { weight: 0.5, fields: ({ pick }) => ({ name: pick(['Ida', 'Sol', '']) }) },
  addBot: {
    weight: 3,
    phase: 'lobby',
    owners: true,
    fields: ({ pick }) => ({ level: pick(['easy', 'normal', 'hard']) }),
  },
  shuffleSeats: { weight: 1, phase: 'lobby', owners: true },
  configure: { weight: 8, owners: true, fields: aSetting },
  start: { weight: 6, phase: 'lobby', owners: true },
  rematch: { weight: 4, phase: 'over', owners: true, fields: ({ chance }) => ({ rotate: chance(0.5) }) },
  lendRemote: {
    weight: 2,
    owners: true,
    fields: (step) => ({
      player: step.chance(0.2) ? null : (step.pick(step.screen.room?.remoteTakers ?? []) ?? anyPlayer(step)),
    }),
  },
  backToLobby: { weight: 4, phase: 'over', owners: true },
  answerClaim: {
    weight: 3,
    owners: true,
    fields: ({ screen, pick, chance }) => ({ claim: pick(screen.room?.claims ?? [])?.id ?? NO_ID, grant: chance(0.8) }),
  },
  closeRoom: { weight: 0.4, owners: true },
}
