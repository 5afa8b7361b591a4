import { DEFAULT_PORT } from './limits'

/** No two of these look alike: B, G, I, L, O, Q, S, U, Z, 0, 1 and 5 are left out. */
export const CODE_ALPHABET = '2346789ACDEFHJKMNPRTVWXY'
export const PIN_LENGTH = 4

const BASE = CODE_ALPHABET.length
const ADDRESS_ENDS = 2 ** 16
const USUAL_PORTS = 5
const SHORT_PLACE = 4
const LONG_PLACE = 7

/** A code says where the room is, so that it works without multicast, and holds the pin that lets you in. */
export interface RoomCode {
  /** The last two bytes of the host's IPv4 address. */
  addressEnd: number
  port: number
  pin: string
}

export function addressEndOf(address: string): number {
  const [, , third = 0, fourth = 0] = address.split('.').map(Number)
  return third * 256 + fourth
}

/** Nine characters on the usual ports, and twelve on any other. */
export function encodeRoomCode({ addressEnd, port, pin }: RoomCode): string {
  const usual = port >= DEFAULT_PORT && port < DEFAULT_PORT + USUAL_PORTS
  const place = (usual ? port - DEFAULT_PORT : port) * ADDRESS_ENDS + addressEnd
  const digits = place.toString(BASE).padStart(usual ? SHORT_PLACE : LONG_PLACE, '0')
  const body = pin + Array.from(digits, (digit) => CODE_ALPHABET[parseInt(digit, BASE)]).join('')
  return (body + checkCharacter(body)).replace(/(...)(?=.)/g, '$1-')
}

/** Takes any letter case, spaces and dashes. Returns null for a mistyped code, so that it leads to no address. */
export function decodeRoomCode(typed: string): RoomCode | null {
  const text = typed.toUpperCase().replace(/[\s\p{Pd}]/gu, '')
  const body = text.slice(0, -1)
  const digits = Array.from(body.slice(PIN_LENGTH), (character) => CODE_ALPHABET.indexOf(character))
  if (digits.length !== SHORT_PLACE && digits.length !== LONG_PLACE) return null
  if (Array.from(body).some((character) => !CODE_ALPHABET.includes(character))) return null
  if (text.at(-1) !== checkCharacter(body)) return null
  const place = digits.reduce((sum, digit) => sum * BASE + digit, 0)
  const port = Math.floor(place / ADDRESS_ENDS) + (digits.length === SHORT_PLACE ? DEFAULT_PORT : 0)
  if (port < 1 || port > 65_535) return null
  return { addressEnd: place % ADDRESS_ENDS, port, pin: body.slice(0, PIN_LENGTH) }
}

/** Luhn's check in base 24: it catches any one wrong character and nearly all swapped neighbours. */
function checkCharacter(body: string): string {
  const sum = Array.from(body)
    .reverse()
    .reduce((total, character, index) => {
      const weighted = CODE_ALPHABET.indexOf(character) * (index % 2 === 0 ? 2 : 1)
      return total + Math.floor(weighted / BASE) + (weighted % BASE)
    }, 0)
  return CODE_ALPHABET.charAt((BASE - (sum % BASE)) % BASE)
}
