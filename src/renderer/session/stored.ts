import type * as z from 'zod'

/** Stands in where the browser blocks storage or has no room, so that the page works until it is closed. */
const unsaved = new Map<string, string>()

export function readStored<Value>(key: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? ''))
  } catch {
    return undefined
  }
}

/** Written at once, not on the next tick: a key must be stored before it is sent. */
export function writeStored(key: string, value: unknown): void {
  const json = JSON.stringify(value)
  try {
    localStorage.setItem(key, json)
    unsaved.delete(key)
  } catch {
    unsaved.set(key, json)
  }
}
