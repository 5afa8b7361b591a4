import { app, dialog } from 'electron'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { UsageError } from '../cli/usage-error'
import { createLog } from '../host/log-file'
import { readLaunchOptions, USAGE } from './launch-options'
import { runApp } from './run-app'

async function launch() {
  const options = readLaunchOptions(process.argv.slice(1))
  if (options.help) {
    console.log(USAGE)
    return app.exit()
  }

  // The lock below belongs to this folder, so apps with different data folders run side by side.
  app.setPath('userData', makeFolder(join(options.dataDir, 'electron')))
  const log = createLog(options.dataDir)
  // Left to itself, Electron shows a dialog that stops the game for everyone.
  process.on('uncaughtException', (error) => log('Uncaught error', error))
  process.on('unhandledRejection', (error) => log('Unhandled rejection', error))

  if (!app.requestSingleInstanceLock()) return app.exit()
  await runApp(options, log).catch((error: unknown) => {
    log('The app could not start', error)
    throw error
  })
}

function makeFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true })
    return path
  } catch (error) {
    throw new UsageError(`Cannot use the data folder: ${(error as Error).message}.`)
  }
}

launch().catch(async (error: Error) => {
  console.error(`k-popoly: ${error.message}`)
  // Started from its icon, the app has no terminal to say why it ends.
  if (app.isPackaged && !process.argv.some((arg) => arg.startsWith('--'))) {
    await app.whenReady()
    await dialog.showMessageBox({ type: 'error', message: app.name, detail: error.message })
  }
  app.exit(error instanceof UsageError ? 2 : 1)
})
