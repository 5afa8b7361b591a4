import * as z from 'zod'
import { readStored, writeStored } from '../session/stored'

const KEY = 'k-popoly.met-shows'
const schema = z.object({ version: z.literal(1), names: z.array(z.string()) })

const metShows = (): string[] => readStored(KEY, schema)?.names ?? []

/** Whether this device has played or tried that show. */
export function hasMet(name: string): boolean {
  return metShows().includes(name)
}

export function noteMet(name: string): void {
  if (!hasMet(name)) writeStored(KEY, { version: 1, names: [...metShows(), name] })
}
