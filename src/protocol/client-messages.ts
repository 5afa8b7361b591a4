import * as z from 'zod'
import { boardSchema, slugSchema } from '../engine/board/board'
import { commandSchema } from '../engine/commands'
import { hex32Schema } from '../engine/dice/stream'
import { houseRulesSchema } from '../engine/house-rules'
import { listOf, recordOf } from '../engine/list-schema'
import { seatSchema as seat } from '../engine/state'
import { guessSchema } from './crowd'
import {
  accessSchema,
  botLevelSchema,
  idSchema,
  nameSchema,
  reactionSchema,
  speedSchema,
  tokenSchema,
  turnSecondsSchema,
} from './room-view'
import { progressSchema, stanceSchema } from './shows'

/** A message with an `id` is answered by `done` or `refused` with that id, after the updates that it caused. */
const message = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), id: z.int().optional(), ...shape })

const player = idSchema
const game = idSchema
const code = z.string().max(64)
const file = z.string().max(255)
const words = z.string().max(200)
/** One part in a show. `seat` is null for a watcher who plays along. */
const part = { show: idSchema, seat: seat.nullable() }
const step = z.int().min(0)
const filePart = { size: z.int().min(0), offset: z.int().min(0), data: z.string() }

/** With what the months and the shipped boards are called on the screen that searches. */
const search = z.object({
  text: words,
  months: listOf(words, { max: 12 }).default([]),
  boards: recordOf(words, words, { max: 32 }).default({}),
})

export const clientMessageSchema = z.discriminatedUnion('type', [
  message('hello', { protocol: z.int(), owner: z.string().max(128).optional() }),
  message('ping', {}),

  // The owner, outside a room. Creating or resuming a room also joins it.
  message('createRoom', { access: accessSchema }),
  message('listSaves', { room: idSchema.optional() }),
  message('findSaves', { limit: z.int().min(1), search: search.optional() }),
  message('listLobbies', {}),
  message('resumeGame', { file }),
  message('deleteSave', { file, list: z.boolean().optional() }),
  message('exportSave', { file }),
  message('importSave', filePart),
  message('listBoards', { watch: z.boolean().optional() }),
  // `replaces` is the fingerprint of the version that the sender has seen, or null if it has seen none.
  message('saveBoard', { board: boardSchema, replaces: hex32Schema.nullable().optional() }),
  message('deleteBoard', { board: slugSchema }),
  message('setPicture', { group: words, ...filePart }),
  message('removePicture', { group: words }),
  message('showHall', { recount: z.boolean().optional() }),
  message('renamePerson', { name: nameSchema, to: nameSchema, follow: z.boolean() }),
  message('removePerson', { name: nameSchema }),
  message('undoChange', { change: z.string().max(64) }),
  message('showCareer', { name: nameSchema }),
  message('watchNearby', { on: z.boolean() }),
  message('locateCode', { code }),

  // Anyone. `key` is the secret of this device's seats in that room: the device makes it up and keeps it.
  message('join', { room: idSchema.optional(), code: code.optional(), key: hex32Schema }),
  message('leave', {}),
  message('prove', { room: idSchema, challenge: hex32Schema }),

  // Anyone in a room
  message('sit', { name: nameSchema, token: tokenSchema }),
  message('editPlayer', {
    player,
    name: nameSchema.optional(),
    token: tokenSchema.optional(),
    bot: botLevelSchema.optional(),
  }),
  message('removePlayer', { player }),
  message('typing', { on: z.boolean() }),
  message('claimSeat', { player, name: nameSchema.optional() }),
  message('withdrawClaim', {}),
  message('standIn', { player, on: z.boolean() }),
  message('pledge', { game, pledge: hex32Schema }),
  message('reveal', { game, value: hex32Schema }),
  message('command', { game, seat, prompt: z.int().optional(), command: commandSchema }),
  message('voteStop', { game, seat, agree: z.boolean() }),
  message('watchBots', { on: z.boolean() }),
  message('react', { seat, reaction: reactionSchema }),
  message('showLeague', {}),
  message('turnCard', { player, extra: z.int().min(0).optional() }),
  message('listPictures', {}),
  message('getPicture', { hash: hex32Schema, offset: z.int().min(0) }),
  message('history', { game, from: z.int().min(0) }),
  message('tv', { on: z.boolean(), sounds: z.boolean().default(false) }),
  message('followCrowd', {}),
  message('wave', {}),
  message('guess', { game, roll: z.int().min(0), guess: guessSchema }),
  message('nameFan', { name: nameSchema }),
  message('showStance', { ...part, stance: stanceSchema }),
  // `page` is made up anew at each load, which tells a reload from a dropped line.
  message('showStep', { ...part, step, page: idSchema }),
  message('showAnswer', { ...part, step, answer: z.unknown() }),
  message('showProgress', { show: idSchema, seat, step, progress: progressSchema }),

  // The owner, in a room. The device with the remote may also start, pause and rematch.
  message('addBot', { level: botLevelSchema }),
  message('shuffleSeats', {}),
  message('configure', {
    access: accessSchema.exclude(['solo']).optional(),
    address: z.string().max(64).optional(),
    rules: houseRulesSchema.optional(),
    board: slugSchema.optional(),
    pace: speedSchema.optional(),
    turnSeconds: turnSecondsSchema.optional(),
    paused: z.boolean().optional(),
    calmShows: z.boolean().optional(),
  }),
  message('start', {}),
  message('playStage', { stage: slugSchema, name: nameSchema, token: tokenSchema }),
  message('rematch', { rotate: z.boolean().optional() }),
  message('lendRemote', { player: player.nullable() }),
  message('backToLobby', {}),
  message('freeSeat', { player }),
  message('answerClaim', { claim: idSchema, grant: z.boolean() }),
  message('closeRoom', {}),
])

/** As the host sees a message, with defaults filled in. */
export type ClientMessage = z.output<typeof clientMessageSchema>
export type ClientMessageOf<Type extends ClientMessage['type']> = Extract<ClientMessage, { type: Type }>

/** As a client writes one. */
export type ClientRequest = z.input<typeof clientMessageSchema>
