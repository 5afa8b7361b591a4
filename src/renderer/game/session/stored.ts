import type * as z from 'zod'
import { LenientStorage } from './lenient-storage'

/** All tabs share the device's storage. A tab's own outlives a reload, but not the tab. */
const SCOPES = {
  device: new LenientStorage(() => localStorage),
  tab: new LenientStorage(() => sessionStorage),
}

type Scope = keyof typeof SCOPES

export function readStored<Value>(key: string, schema: z.ZodType<Value>, scope: Scope = 'device'): Value | undefined {
  try {
    return schema.parse(JSON.parse(SCOPES[scope].read(key)))
  } catch {
    return undefined
  }
}

/** Written at once, not on the next tick: a key must be stored before it is sent. */
export function writeStored(key: string, value: unknown, scope: Scope = 'device'): void {
  SCOPES[scope].write(key, JSON.stringify(value))
}

export function removeStored(key: string): void {
  SCOPES.device.remove(key)
}

export function storedKeys(): string[] {
  return SCOPES.device.keys()
}
