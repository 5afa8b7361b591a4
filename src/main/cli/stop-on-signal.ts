import { resolve } from 'node:path'
import { createInterface } from 'node:readline'
import type { Host } from '../host/host'

const CHECK_MS = 500

/** npm passes a Ctrl+C on, so one press can come as two signals. */
const ECHO_MS = 1000

const WARNING =
  'Not everything is on the disk yet, so the host is still running. Free some space, and it stops by itself.'
const OFFER = 'Or type a folder on another disk and press Enter, to export the unsaved games there and stop.'
const WAY_OUT = 'Press Ctrl+C again to stop anyway and lose what is not saved.'

/** Stops the host at SIGINT or SIGTERM, but asks first if that would lose something. */
export function stopOnSignal(host: Host): void {
  let firstSignalAt: number | undefined
  let stopping: Promise<void> | undefined

  function stop(): void {
    stopping ??= host.close().then(() => process.exit())
  }

  function ask(games: number): void {
    console.error([WARNING, ...(games > 0 ? [OFFER] : []), WAY_OUT].join('\n'))
    setInterval(() => host.unwritten() || stop(), CHECK_MS)
    if (games > 0) createInterface({ input: process.stdin }).on('line', (line) => line.trim() && exportTo(line.trim()))
  }

  async function exportTo(folder: string): Promise<void> {
    try {
      for (const path of await host.exportUnwritten(resolve(folder))) console.error(`Exported ${path}`)
      stop()
    } catch (error) {
      console.error(`Could not export: ${(error as Error).message}. Try another folder.`)
    }
  }

  function onSignal(): void {
    if (firstSignalAt === undefined) {
      firstSignalAt = Date.now()
      const unwritten = host.unwritten()
      return unwritten ? ask(unwritten.games) : stop()
    }
    if (Date.now() - firstSignalAt < ECHO_MS) return
    if (stopping) process.exit(1)
    process.exitCode = 1
    stop()
  }

  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, onSignal)
}
