import * as z from 'zod'
import { hasTooManyContainers } from '../../../engine/json-bulk'
import { type HostMessage, hostMessageSchema } from '../../../protocol/host-messages'

/** Why this app cannot go on with a host. */
export type HostFault = 'otherVersion' | 'badBoard' | 'badHost'

export type Heard = HostMessage | { type: 'fault'; fault: HostFault }

const envelopeSchema = z.object({
  type: z.string(),
  id: z.int().optional().catch(undefined),
})

/** Without these the screen would show a wrong game. */
const VITAL = ['room', 'game', 'update', 'history']

/** Far above the longest honest message, which is the list of boards. */
const MESSAGE_BYTES = 16 * 1024 * 1024

const fault = (found: HostFault): Heard => ({ type: 'fault', fault: found })

/** Null for a message that is safe to ignore. */
export function readHostMessage(data: unknown): Heard | null {
  const json = parseJson(data)
  const envelope = envelopeSchema.safeParse(json).data
  if (!envelope) return fault('badHost')
  const { type, id } = envelope
  const { data: message, error } = hostMessageSchema.safeParse(json)
  if (message?.type === 'refused' && message.code === 'otherVersion') return fault('otherVersion')
  if (message) return message
  if (type === 'welcome') return fault('otherVersion')
  // A refusal with an unknown code still answers its request.
  if (type === 'refused') return { type, id, code: 'hostError' }
  if (type === 'game' && error.issues.some(({ path }) => path[1] === 'board')) return fault('badBoard')
  return VITAL.includes(type) ? fault('badHost') : null
}

function parseJson(data: unknown): unknown {
  const text = String(data)
  if (text.length > MESSAGE_BYTES || hasTooManyContainers(text, MESSAGE_BYTES)) return null
  try {
    return JSON.parse(text)
  } catch {
    return null
  }
}
