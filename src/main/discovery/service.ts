import type { Service, ServiceConfig } from 'bonjour-service'
import * as z from 'zod'
import { MAX_PLAYERS } from '../../engine/state'
import { LIMITS } from '../../protocol/limits'
import { cleanName } from '../../protocol/player-name'
import { nearbyRoomSchema, type NearbyRoom } from '../../protocol/room-view'

export const SERVICE_TYPE = 'k-popoly'

/** A TXT string holds 255 bytes, its key included, and a longer one corrupts the whole packet. */
const NAME_BYTES = 240

/** All that is said about a room in public. */
export type Listing = Omit<NearbyRoom, 'hosts'> & { port: number }

/** `label` names both the service and its host. Being random, it needs no probe and cannot get the computer renamed. */
export function serviceFor(listing: Listing, label: string): ServiceConfig {
  return {
    type: SERVICE_TYPE,
    name: label,
    host: `${label}.local`,
    port: listing.port,
    probe: false,
    disableIPv6: true,
    txt: {
      txtvers: 1,
      id: listing.id,
      protocol: listing.protocol,
      access: listing.access,
      seats: listing.seatsTaken,
      started: Number(listing.started),
      name: shorten(listing.hostName),
    },
  }
}

const digits = z
  .string()
  .regex(/^\d{1,6}$/)
  .transform(Number)

/** Unknown keys are ignored, so that another version's room is still listed. */
const txtSchema = z.object({
  id: nearbyRoomSchema.shape.id,
  protocol: digits,
  access: nearbyRoomSchema.shape.access,
  seats: digits,
  started: z.enum(['0', '1']),
  name: z.string().default(''),
})

/** The room that a service from the network describes, unless it is incomplete or malformed. */
export function listingIn({ txt: given, port }: Service): Listing | undefined {
  const txt = txtSchema.safeParse(given).data
  if (!txt || port === 0) return undefined
  return {
    id: txt.id,
    hostName: shorten(cleanName(txt.name)),
    seatsTaken: Math.min(txt.seats, MAX_PLAYERS),
    access: txt.access,
    started: txt.started === '1',
    protocol: txt.protocol,
    port,
  }
}

/** Cuts between characters as people see them, so that no emoji is left in pieces. */
function shorten(name: string): string {
  let kept = ''
  for (const { segment } of [...new Intl.Segmenter().segment(name)].slice(0, LIMITS.nameLength)) {
    if (Buffer.byteLength(kept + segment) > NAME_BYTES) break
    kept += segment
  }
  return kept
}
