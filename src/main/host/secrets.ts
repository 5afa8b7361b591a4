import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto'
import { CODE_ALPHABET, PIN_LENGTH } from '../../protocol/room-code'

export const newId = (): string => randomBytes(8).toString('hex')

export const newSecret = (): string => randomBytes(32).toString('hex')

export const newPin = (): string =>
  Array.from({ length: PIN_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('')

const digest = (secret: string): Buffer => createHash('sha256').update(secret).digest()

/** Rooms and saves know a device by the hash of its key, so a copied save opens no seat. */
export const deviceOf = (key: string): string => digest(key).toString('hex')

export const sameSecret = (given: string, real: string): boolean => timingSafeEqual(digest(given), digest(real))
