import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { DEFAULT_PORT } from '../../protocol/limits'
import { APP_SCHEME, parseLink, type Link } from '../../protocol/links'
import { UsageError } from '../cli/usage-error'
import { parseBind, parsePort } from '../cli/address-options'
import { defaultDataDir } from '../host/default-data-dir'

export const USAGE = `Usage: k-popoly-desktop [options] [k-popoly://link]

Options:
  --port N        the port to host on; 0 takes any free one (default: ${DEFAULT_PORT})
  --bind ADDRESS  listen on this address alone
  --no-discovery  neither announce games on the network nor look for them
  --data DIR      the folder for saved games, boards, settings and the log
  -h, --help      show this text`

export interface LaunchOptions {
  port: number
  bind?: string
  discovery: boolean
  dataDir: string
  help: boolean
}

/** Other arguments are let through, since Electron and Chromium take theirs from the same line. */
export function readLaunchOptions(args: string[]): LaunchOptions {
  const text = { type: 'string' } as const
  const options = { port: text, bind: text, data: text, help: { type: 'boolean', short: 'h' } } as const
  const { values } = parseArgs({ args, options, strict: false })

  function valueOf(name: 'port' | 'bind' | 'data'): string | undefined {
    const value = values[name]
    if (value === undefined || (typeof value === 'string' && value !== '' && !value.startsWith('--'))) return value
    throw new UsageError(`--${name} needs a value.`)
  }

  const [port, bind, data] = [valueOf('port'), valueOf('bind'), valueOf('data')]
  return {
    port: port === undefined ? DEFAULT_PORT : parsePort(port),
    bind: bind === undefined ? undefined : parseBind(bind),
    discovery: !('no-discovery' in values),
    dataDir: resolve(data ?? defaultDataDir()),
    help: 'help' in values,
  }
}

/** Any web page can send such a link, so an owner's secret in it is dropped. */
export function linkAmong(args: string[]): Link | null {
  const argument = args.find((arg) => arg.toLowerCase().startsWith(`${APP_SCHEME}://`))
  const link = argument ? parseLink(argument) : null
  delete link?.owner
  return link?.code || link?.room ? link : null
}
