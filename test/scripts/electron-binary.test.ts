import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { obtainBinary } from '../../scripts/electron-binary.mjs'

const INSTALLS = `
  const fs = require('node:fs')
  process.chdir(__dirname)
  fs.mkdirSync('dist', { recursive: true })
  fs.writeFileSync('dist/electron', '')
  fs.writeFileSync('dist/version', require('./package.json').version)
  fs.writeFileSync('path.txt', 'electron')
  fs.appendFileSync('downloads', '.')`

/** A stand-in for node_modules/electron, with this as its installer. */
function electronPackage(installer) {
  const folder = mkdtempSync(join(tmpdir(), 'k-popoly-electron-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'package.json'), '{"version":"45.0.0"}')
  writeFileSync(join(folder, 'install.js'), installer)
  return { folder, env: {} }
}

describe.skipIf(process.platform !== 'linux')("Electron's binary", () => {
  test('is downloaded once for each version', () => {
    const electron = electronPackage(INSTALLS)
    const downloads = () => readFileSync(join(electron.folder, 'downloads'), 'utf8').length
    obtainBinary(electron)
    expect(obtainBinary(electron)).toEqual({ binary: join(electron.folder, 'dist', 'electron') })
    expect(downloads()).toBe(1)
    writeFileSync(join(electron.folder, 'package.json'), '{"version":"46.0.0"}')
    obtainBinary(electron)
    expect(downloads()).toBe(2)
  })

  test('is reported missing when the download is refused', () => {
    expect(obtainBinary(electronPackage('process.exit(1)')).obstacle).toMatch(/could not be downloaded/)
  })

  test('is not waited for without end', () => {
    const electron = electronPackage('setInterval(() => {}, 1000)')
    expect(obtainBinary({ ...electron, waitMs: 200 }).obstacle).toMatch(/within 0.2 s/)
  })
})
