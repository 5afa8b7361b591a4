import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import * as z from 'zod'
import { hex32Schema } from '../../../engine/dice/stream'
import { idSchema } from '../../../protocol/room-view'
import { decodeRoomCode } from '../../../protocol/room-code'
import { readStored, writeStored } from './stored'

const VISITS_KEY = 'k-popoly.visits'
const TAB_KEY = 'k-popoly.tab'
const VERSION = 1
const KEPT = 40

/** What this device needs to get back to its seats in one room. */
const visitSchema = z.object({
  /** The secret of those seats. It is made for this room and shown to no other. */
  key: hex32Schema,
  /** `address:port`, or null for the host that this page belongs to. */
  host: z.string().nullable(),
  room: idSchema.optional(),
  code: z.string().optional(),
  /** The room has let this device in before. */
  admitted: z.boolean(),
  /** The player has not left, so the app returns by itself. */
  staying: z.boolean(),
  seenAt: z.number(),
})

const visitsSchema = z.object({ version: z.literal(VERSION), visits: z.array(visitSchema.nullable().catch(null)) })

/** The key of the visit that this tab is on, or null once it has ended. */
const tabSchema = z.object({ version: z.literal(VERSION), key: hex32Schema.nullable() })

export type StoredVisit = z.infer<typeof visitSchema>
export type Place = Pick<StoredVisit, 'host' | 'room' | 'code'>

/** The latest first. */
export function storedVisits(): StoredVisit[] {
  return readStored(VISITS_KEY, visitsSchema)?.visits.filter((visit) => visit !== null) ?? []
}

/** Makes it this tab's visit, and the one that a new tab goes to. */
export function storeAsLatest(visit: StoredVisit): void {
  const others = storedVisits().filter(({ key }) => key !== visit.key)
  // Mistyped codes must not push a seat's key out of the list.
  const worthKeeping = others.filter(({ admitted }) => admitted).map((other) => ({ ...other, staying: false }))
  writeVisits([visit, ...worthKeeping].slice(0, KEPT))
  storeForTab(visit.key)
}

/** It keeps its place in the list, since another tab may have begun a later visit. */
export function updateVisit(key: string, changes: Partial<StoredVisit>): void {
  writeVisits(storedVisits().map((visit) => (visit.key === key ? { ...visit, ...changes } : visit)))
}

export function storeForTab(key: string | null): void {
  writeStored(TAB_KEY, { version: VERSION, key }, 'tab')
}

/** The visit that the player never left: this tab's own, whatever other tabs have done, or in a new tab the latest. */
export function unfinishedVisit(): StoredVisit | undefined {
  const tab = readStored(TAB_KEY, tabSchema, 'tab')
  const visits = storedVisits()
  const visit = tab ? visits.find(({ key }) => key === tab.key) : visits.slice(0, 1).find(({ staying }) => staying)
  return visit?.admitted ? visit : undefined
}

/** An earlier visit to that room at that host, or else a first one with a new key. */
export function visitTo(place: Place): StoredVisit {
  const earlier = storedVisits().find((visit) => visit.host === place.host && isSameRoom(visit, place))
  const admitted = earlier?.admitted ? earlier : undefined
  return {
    key: earlier?.key ?? bytesToHex(randomBytes(32)),
    host: place.host,
    room: place.room ?? admitted?.room,
    code: place.code ?? admitted?.code,
    admitted: admitted !== undefined,
    staying: true,
    seenAt: Date.now(),
  }
}

/** The rest of a code changes with the host's address; its pin stays. */
export function isSameRoom(visit: Omit<Place, 'host'>, place: Omit<Place, 'host'>): boolean {
  if (visit.room && place.room) return visit.room === place.room
  const pin = decodeRoomCode(place.code ?? '')?.pin
  return pin !== undefined && pin === decodeRoomCode(visit.code ?? '')?.pin
}

function writeVisits(visits: StoredVisit[]): void {
  writeStored(VISITS_KEY, { version: VERSION, visits })
}
