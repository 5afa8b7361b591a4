import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import type { FirewallView } from '../../protocol/host-messages'
import { isLoopback } from '../discovery/ipv4'
import type { Log } from './log-file'
import { writeWhole } from './storage/write-whole'

const SYSTEMS: Partial<Record<NodeJS.Platform, FirewallView['system']>> = { win32: 'windows', darwin: 'macos' }
const MOST_PROGRAMS = 8

/** The system asks once for each program, and the app and the command line share their data folder. */
const storedSchema = z.object({ version: z.literal(1), programs: z.array(z.string()) })

export interface FirewallOptions {
  dataDir: string
  bind?: string
  loopbackUntilShared?: boolean
  log: Log
  /** These two are this process's own unless given. */
  platform?: NodeJS.Platform
  program?: string
}

/**
 * Windows and macOS ask the user when a program first uses the network, and a no is hard to undo. Until the owner has
 * asked for the network, the host keeps off it, and the owner's screen explains before it asks.
 */
export class Firewall {
  private readonly system: FirewallView['system'] | undefined
  private readonly program: string
  private readonly path: string
  /** The system has yet to ask, so the host keeps off the network. */
  holdsBack: boolean

  constructor(private readonly options: FirewallOptions) {
    const { dataDir, bind, loopbackUntilShared, platform = process.platform, program = process.execPath } = options
    this.system = SYSTEMS[platform]
    this.program = program
    this.path = join(dataDir, 'firewall.json')
    // A bind address is either never on the network, or on it from the start.
    const opensLater = bind === undefined || (loopbackUntilShared === true && !isLoopback(bind) && bind !== '::1')
    this.holdsBack = this.system !== undefined && opensLater && !this.readPrograms().includes(program)
  }

  get view(): FirewallView | undefined {
    return this.system && { system: this.system, willAsk: this.holdsBack }
  }

  /** The owner has asked for something that needs the network. */
  goAhead(): void {
    if (!this.holdsBack) return
    this.holdsBack = false
    const programs = [this.program, ...this.readPrograms()].slice(0, MOST_PROGRAMS)
    try {
      writeWhole(this.path, JSON.stringify({ version: 1, programs }))
    } catch (error) {
      this.options.log('The firewall will be explained again next time', error)
    }
  }

  private readPrograms(): string[] {
    try {
      return storedSchema.parse(JSON.parse(readFileSync(this.path, 'utf8'))).programs
    } catch {
      return []
    }
  }
}
