import { isIP } from 'node:net'
import { UsageError } from './usage-error'

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new UsageError(`--port takes a number from 0 to 65535, not "${text}".`)
}

export function parseBind(text: string): string {
  if (text === 'localhost') return '127.0.0.1'
  if (isIP(text)) return text
  throw new UsageError(`--bind takes an IP address such as 127.0.0.1, not "${text}".`)
}
