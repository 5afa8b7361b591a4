// npm run bench [-- engine latency load saves launch desktop link tap]
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { printHeading } from './report'

const PARTS = {
  engine: async () => (await import('./host/engine')).benchEngine(),
  latency: async () => (await import('./host/latency')).benchLatency(),
  load: async () => (await import('./host/load')).benchLoad(),
  saves: async () => (await import('./host/saves')).benchSaves(),
  launch: async () => (await import('./desktop/launch')).benchLaunch(),
  desktop: async () => (await import('./desktop/late-game')).benchDesktop(),
  link: async () => (await import('./phone/link')).benchLink(),
  tap: async () => (await import('./phone/tap')).benchTap(),
}

async function run(parts) {
  const unknown = parts.find((part) => !(part in PARTS))
  if (unknown) {
    console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`)
    process.exit(2)
  }
  if (!existsSync(join(__dirname, 'node_modules'))) execSync('npm ci', { cwd: __dirname, stdio: ['ignore', 2, 2] })
  // Without this, boardgame.io would run its slow checks for developers.
  process.env.NODE_ENV = 'production'
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`)
  printHeading()
  for (const part of parts) {
    const began = performance.now()
    await PARTS[part]()
    console.log(`${part} took ${Math.round((performance.now() - began) / 1000)} s\n`)
  }
}

run(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
