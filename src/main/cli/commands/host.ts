import type { Command } from 'commander'
import { DEFAULT_PORT } from '../../../protocol/limits'
import { parseBind, parsePort } from '../address-options'

export interface HostFlags {
  port: number
  bind?: string
  discovery: boolean
  open: boolean
  data?: string
}

export function register(program: Command): void {
  program
    .command('host')
    .description("run the host without a window, and print the owner's link (the default)")
    .option('--port <N>', 'the port; a taken one moves to the next free, and 0 takes any', parsePort, DEFAULT_PORT)
    .option('--bind <ADDRESS>', 'listen on this IP address only', parseBind)
    .option('--no-discovery', 'neither advertise rooms nor look for nearby ones')
    .option('--no-open', "do not open the owner's link in a browser")
    .option('--data <DIR>', 'the folder for saved games, boards and the log')
    .action(async (flags: HostFlags) => (await import('../run-host')).runHost(flags))
}
