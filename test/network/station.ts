import { fileURLToPath } from 'node:url'
import { DEFAULT_PORT } from '../../src/protocol/limits'
import { spawnWatchedHost } from '../soak/watched-host'

const SCREEN = fileURLToPath(new URL('screen.ts', import.meta.url))

/** Starts screen.ts on a computer. Gives a function that calls one of its abilities by name. */
export async function startScreen(computer) {
  const stdio = ['ignore', 'inherit', 'inherit', 'ipc']
  const child = computer.spawn(process.execPath, ['--import', 'tsx', SCREEN], { stdio })
  const waiting = new Map()
  const answerTo = (id) => new Promise((resolve, reject) => waiting.set(id, { resolve, reject }))
  let lastId = 0
  child.on('message', ({ id, result, error }) => {
    if (error) waiting.get(id).reject(new Error(error))
    else waiting.get(id).resolve(result)
    waiting.delete(id)
  })
  child.on('exit', () => waiting.forEach(({ reject }) => reject(new Error('The screen process has ended'))))
  await answerTo(0)
  return (ability, ...args) => {
    child.send({ id: ++lastId, ability, args })
    return answerTo(lastId)
  }
}

/** A computer that runs the real `host` command with its defaults, and a screen that is connected as its owner. */
export async function startStation(computer) {
  const [screen, host] = await Promise.all([
    startScreen(computer),
    spawnWatchedHost({ port: DEFAULT_PORT, args: [], spawn: computer.spawn }),
  ])
  await screen('connect', 'owner', [host.link.host], host.link.owner)
  const asOwner = (message) => screen('demand', 'owner', message)
  const heard = () => screen('heard', 'owner')
  const room = async () => (await heard()).room.room

  return {
    computer,
    host,
    screen,
    asOwner,
    heard,
    room,
    nearby: async () => (await heard()).nearby?.rooms ?? [],
    async openRoom(access, name) {
      await asOwner({ type: 'createRoom', access })
      if (name) await asOwner({ type: 'sit', name, token: 'crown' })
      return room()
    },
  }
}
