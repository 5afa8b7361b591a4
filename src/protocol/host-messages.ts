import * as z from 'zod'
import { boardSchema, slugSchema } from '../engine/board/board'
import { commandSchema } from '../engine/commands'
import { diceTermsSchema, hex32Schema } from '../engine/dice/stream'
import { moveSchema } from '../engine/events'
import { houseRulesSchema } from '../engine/house-rules'
import { changeSchema } from '../engine/league/roster'
import { lineUpSchema } from '../engine/league/summary'
import { listOf, recordOf } from '../engine/list-schema'
import { MAX_PLAYERS, MIN_PLAYERS, seatSchema, stateSchema } from '../engine/state'
import { fanSchema, guesserSchema } from './crowd'
import { famedSchema, seatedFanSchema } from './league-view'
import { LIMITS } from './limits'
import { REFUSALS } from './refusals'
import {
  accessSchema,
  gamePlayerSchema,
  identitySchema,
  idSchema,
  nearbyRoomSchema,
  reactionSchema,
  roomViewSchema,
} from './room-view'
import { performerSchema, progressSchema, showViewSchema } from './shows'

const message = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape })

/** What stays the same for a whole game. */
export const gameInfoSchema = z.object({
  id: idSchema,
  board: boardSchema,
  rules: houseRulesSchema,
  players: listOf(gamePlayerSchema, { min: MIN_PLAYERS, max: MAX_PLAYERS }),
  dice: diceTermsSchema,
  /** The career's stage that it is. */
  stage: slugSchema.optional(),
})

/** As of the moment that it was sent. While `running`, a screen counts on by itself. */
const clockSchema = z.object({ playedMs: z.number(), running: z.boolean(), turnMsLeft: z.number().nullable() })

const updateSchema = message('update', {
  game: idSchema,
  /** The number of moves so far. If it is one more than a screen has seen, `events` lead from there to `state`. */
  moves: z.int().min(0),
  /** Empty when the update only restates the game: after a join, or when the clock stops or starts. */
  events: moveSchema,
  state: stateSchema,
  prompt: z.int(),
  /** The seats that the game waits for. */
  waitingOn: listOf(seatSchema),
  /** By seat: every command that the rules allow now. */
  actions: listOf(listOf(commandSchema)),
  clock: clockSchema,
  /** Revealed once the game is over. */
  seed: hex32Schema.nullable(),
})

export const saveSummarySchema = z.object({
  file: z.string(),
  room: idSchema,
  access: accessSchema,
  savedAt: z.number(),
  boardName: z.string(),
  players: listOf(identitySchema),
  stage: slugSchema.optional(),
  round: z.int(),
  winners: listOf(seatSchema).nullable(),
  /** The file was cut off, and opens without this many of its last moves. */
  missingMoves: z.int().optional(),
  /** Some of it is only in the host's memory. */
  unwritten: z.boolean().optional(),
})

const unreadableSchema = z.object({ file: z.string(), problem: z.enum(['damaged', 'tooNew']) })

/** Each group by its `nameKey`, with the SHA-256 of its JPEG. */
export const picturesSchema = listOf(z.object({ group: z.string(), hash: hex32Schema }), { max: LIMITS.pictures })

/** On Windows and macOS, for the owner. `willAsk`: the system has yet to ask whether this program may use the network. */
const firewallSchema = z.object({ system: z.enum(['windows', 'macos']), willAsk: z.boolean() })

export const hostMessageSchema = z.discriminatedUnion('type', [
  message('welcome', {
    protocol: z.int(),
    /** The host's `BUILD`. */
    build: z.string(),
    owner: z.boolean(),
    discovery: z.boolean(),
    firewall: firewallSchema.optional(),
  }),
  message('pong', {}),
  message('done', { id: z.int() }),
  message('refused', {
    id: z.int().optional(),
    code: z.enum(REFUSALS),
    detail: z.string().optional(),
    /** Why asking to join again is of no use: the room will never open, or the host has removed this device. */
    because: z.enum(['gone', 'removed']).optional(),
  }),
  /** One for each device that the room knows. */
  message('proof', { challenge: hex32Schema, proofs: listOf(hex32Schema) }),

  message('saves', { saves: listOf(saveSummarySchema), unreadable: listOf(unreadableSchema) }),
  message('foundSaves', {
    saves: listOf(saveSummarySchema),
    unreadable: listOf(unreadableSchema),
    /** How many match so far, and how many files there are. */
    matches: z.int(),
    total: z.int(),
    /** False while some files have yet to be looked at. */
    complete: z.boolean(),
  }),
  message('exported', { file: z.string(), size: z.int(), offset: z.int(), data: z.string() }),
  message('imported', {
    file: z.string(),
    outcome: z.enum(['added', 'advanced', 'known', 'forked']),
    finished: z.boolean(),
    missingMoves: z.int().optional(),
  }),
  message('boards', { boards: listOf(boardSchema), unreadable: listOf(unreadableSchema) }),
  message('pictures', { pictures: picturesSchema }),
  message('picture', { hash: hex32Schema, size: z.int(), offset: z.int(), data: z.base64() }),
  message('hall', {
    games: z.int(),
    people: listOf(famedSchema),
    boards: listOf(lineUpSchema),
    /** The latest first. */
    changes: listOf(changeSchema),
    /** The host is still going through its saves. */
    counting: z.boolean(),
    unreadable: listOf(unreadableSchema),
  }),
  message('career', {
    /** What the league calls the person who was asked for. */
    name: z.string(),
    /** By stage: the goals that they have reached. */
    stars: recordOf(slugSchema, listOf(z.string()), { max: 1000 }),
    /** Their stages that can be continued, the newest first. */
    unfinished: listOf(saveSummarySchema),
    people: listOf(identitySchema.pick({ name: true, token: true })),
  }),
  message('lobbies', {
    lobbies: listOf(z.object({ id: idSchema, access: accessSchema, players: listOf(identitySchema) })),
  }),
  message('nearby', { rooms: listOf(nearbyRoomSchema) }),
  message('located', { code: z.string(), hosts: listOf(z.string()) }),

  message('room', { room: roomViewSchema }),
  /** `closed` with `saved` means that the host may resume the game, so it is worth trying to join again. */
  message('left', { reason: z.enum(['asked', 'removed', 'closed']), saved: z.boolean() }),
  message('game', { game: gameInfoSchema }),
  updateSchema,
  message('history', { game: idSchema, from: z.int(), moves: listOf(moveSchema) }),
  message('league', {
    room: idSchema,
    /** The game that the cards are from. */
    game: idSchema.nullable(),
    endedAt: z.number().nullable(),
    gamesTonight: z.int(),
    fans: listOf(seatedFanSchema, { max: MAX_PLAYERS }),
    bestGuessers: listOf(fanSchema.extend({ points: z.int() })),
    boards: listOf(lineUpSchema),
  }),
  message('cardTurned', { game: idSchema, player: idSchema, extra: z.int().optional() }),
  message('reaction', { seat: seatSchema, reaction: reactionSchema }),
  /** As it stands after `rolls` rolls of `game`, the best guesser first. `you` is null for a watcher who has not joined in. */
  message('crowd', {
    game: idSchema.nullable(),
    rolls: z.int().min(0),
    you: fanSchema.nullable(),
    guessers: listOf(guesserSchema),
  }),
  /** `along` is this device's part, if it plays along as a watcher. */
  message('show', { show: showViewSchema, along: performerSchema.nullable() }),
  /** `msLeft` is less than the step allows when it is asked for again. */
  message('showTask', {
    show: idSchema,
    seat: seatSchema.nullable(),
    step: z.int(),
    task: z.unknown(),
    msLeft: z.number(),
  }),
  message('showProgress', { show: idSchema, seat: seatSchema, step: z.int(), progress: progressSchema }),
  message('waved', { fan: fanSchema }),
  message('fanNamed', { fan: fanSchema }),
])

export type HostMessage = z.infer<typeof hostMessageSchema>
export type HostMessageOf<Type extends HostMessage['type']> = Extract<HostMessage, { type: Type }>
export type FirewallView = z.infer<typeof firewallSchema>
export type GameInfo = z.infer<typeof gameInfoSchema>
export type Update = z.infer<typeof updateSchema>
export type SaveSummary = z.infer<typeof saveSummarySchema>
export type Unreadable = z.infer<typeof unreadableSchema>
