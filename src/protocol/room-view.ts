import * as z from 'zod'
import { slugSchema, tileNumberSchema } from '../engine/board/board'
import { BOT_LEVELS } from '../engine/bots/levels'
import { hex32Schema } from '../engine/dice/stream'
import { houseRulesSchema } from '../engine/house-rules'
import { listOf } from '../engine/list-schema'
import { takeoverSchema } from '../engine/record/takeover'
import { MAX_PLAYERS, popsSchema, seatSchema } from '../engine/state'
import { ID_PATTERN } from './id'
import { SPEEDS } from './pacing'

export const TOKENS = [
  'lightstick',
  'microphone',
  'fingerHeart',
  'headphones',
  'bunny',
  'crown',
  'bubbleTea',
  'star',
] as const
export const REACTIONS = ['heart', 'laugh', 'wow', 'cry', 'fire', 'clap'] as const

export const idSchema = z.string().regex(ID_PATTERN)
export const nameSchema = z.string().max(1000)
export const tokenSchema = z.enum(TOKENS)
export const reactionSchema = z.enum(REACTIONS)
export const botLevelSchema = z.enum(BOT_LEVELS)
export const speedSchema = z.enum(SPEEDS)
export const turnSecondsSchema = z.int().min(5).max(600).nullable()

export const botsAloneSchema = z.enum(['asking', 'watching', 'finishing']).nullable()

/** `open` is one click from the nearby list, `private` needs the code, and `solo` admits only the owner. */
export const accessSchema = z.enum(['solo', 'open', 'private'])

export const identitySchema = z.object({
  id: idSchema,
  name: nameSchema,
  token: tokenSchema,
  bot: botLevelSchema.nullable(),
})

export const gamePlayerSchema = identitySchema.extend({ tookOver: takeoverSchema.optional() })

/** What a stand-in has done since its person last made a move. */
const standInReportSchema = z.object({
  /** The pops that the seat had when the stand-in took over. */
  found: popsSchema,
  /** Of its own accord, and never more than half of what it found. */
  spent: popsSchema,
  turns: z.int(),
  bought: listOf(tileNumberSchema),
  levels: z.int(),
  /** By selling levels and mortgaging, to pay a debt. */
  raised: popsSchema,
})

const playerViewSchema = identitySchema.extend({
  /** This connection plays the seat. */
  mine: z.boolean(),
  isHost: z.boolean(),
  away: z.boolean(),
  /** A bot plays for this person until they are back. */
  standIn: z.boolean(),
  /** Not back since the game was continued or the seat was freed. Nothing is played for them until the owner says so. */
  awaited: z.boolean(),
  /** This device held the seat before a handover, and may ask for it back. */
  wasMine: z.boolean(),
  /** For this device's own seats only. */
  standInReport: standInReportSchema.nullable(),
})

const claimViewSchema = z.object({
  id: idSchema,
  player: idSchema,
  /** What the asker will be called, where the seat is a bot's. */
  name: nameSchema.optional(),
  /** The other players of the same device, whose seats go along. */
  along: listOf(idSchema),
  mine: z.boolean(),
  /** Who asks: the players at that device, a number that both screens show, and whether the seat was theirs before. */
  asker: z.object({ players: listOf(idSchema), number: z.int(), heldBefore: z.boolean() }),
})

/**
 * Why a game under way stands still, and the people whom it waits for.
 * `paused`: the owner has paused it. `deserted`: none of its people is connected. `awaited`: they have not come back
 * since it was continued. `unattended`: stand-ins have played as many rounds as they may without a person.
 */
const standstillSchema = z.object({
  reason: z.enum(['paused', 'deserted', 'awaited', 'unattended']),
  seats: listOf(seatSchema),
})

const adapterViewSchema = z.object({ name: z.string(), address: z.string(), likely: z.boolean() })

export const roomViewSchema = z.object({
  id: idSchema,
  access: accessSchema,
  phase: z.enum(['lobby', 'starting', 'playing', 'over']),
  /** This connection is the owner's. */
  hosting: z.boolean(),
  /** Null in a solo room. `reachable` is false when the link works on the host's own computer only. */
  invite: z.object({ code: z.string(), link: z.string(), address: z.string(), reachable: z.boolean() }).nullable(),
  /** The addresses that the invite can use, best first. Only the owner gets any. */
  adapters: listOf(adapterViewSchema),
  /** In seat order. */
  players: listOf(playerViewSchema, { max: MAX_PLAYERS }),
  watchers: z.int(),
  /** In the lobby: the guests' devices that have no seat yet, or are typing one more name. */
  stillChoosing: z.int(),
  rules: houseRulesSchema,
  board: z.object({ id: slugSchema, name: z.string() }),
  pace: speedSchema,
  turnSeconds: turnSecondsSchema,
  paused: z.boolean(),
  /** No show is against the clock. */
  calmShows: z.boolean(),
  standstill: standstillSchema.nullable(),
  /** While starting: first the host's commitment alone, then with the closed list of the devices' pledges. */
  ceremony: z
    .object({ game: idSchema, commitment: hex32Schema, decks: hex32Schema, pledges: listOf(hex32Schema).nullable() })
    .nullable(),
  /** Requests for seats. The owner sees all of them, the remote those for a bot's, and a device its own. */
  claims: listOf(claimViewSchema),
  /** The seats that agree to stop, the proposer first. Empty when nobody has proposed it. */
  stopVotes: listOf(seatSchema),
  /** The seats whose answer to that proposal is missing. */
  stopWaitsFor: listOf(seatSchema),
  /** Set once no person is left in the game: `asking` gives a moment to choose to watch. */
  botsAlone: botsAloneSchema,
  /** This device chooses between watching the bots and skipping to the end. */
  decidesForBots: z.boolean(),
  /** Whether the room has a TV, and where the shared sounds play: on none of its TVs, on another screen or on this one. */
  tv: z.enum(['none', 'silent', 'elsewhere', 'here']),
  /** The device that the owner lets start, pause and rematch, by its first player. */
  remote: z.object({ player: idSchema, mine: z.boolean() }).nullable(),
  /** For the owner: a player at each connected device that could take the remote. */
  remoteTakers: listOf(idSchema),
  /** Moves are not reaching the disk. Play goes on, and saving catches up when it can. */
  savingFails: z.boolean(),
  /** The game has been exported before its end, so someone may know its rolls. */
  exported: z.boolean(),
})

export const nearbyRoomSchema = z.object({
  id: idSchema,
  /** Empty while the host has taken no seat. */
  hostName: nameSchema,
  seatsTaken: z.int().min(0).max(MAX_PLAYERS),
  access: z.enum(['open', 'private']),
  started: z.boolean(),
  protocol: z.int(),
  /** Each `address:port` that may reach the room, the likeliest first. */
  hosts: listOf(z.string(), { min: 1 }),
})

export type Token = z.infer<typeof tokenSchema>
export type Reaction = z.infer<typeof reactionSchema>
export type Access = z.infer<typeof accessSchema>
export type Identity = z.infer<typeof identitySchema>
export type GamePlayer = z.infer<typeof gamePlayerSchema>
export type PlayerView = z.infer<typeof playerViewSchema>
export type StandInReport = z.infer<typeof standInReportSchema>
export type ClaimView = z.infer<typeof claimViewSchema>
export type Standstill = z.infer<typeof standstillSchema>
export type RoomView = z.infer<typeof roomViewSchema>
export type NearbyRoom = z.infer<typeof nearbyRoomSchema>
