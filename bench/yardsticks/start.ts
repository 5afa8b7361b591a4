import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'

/** Starts a server of this folder in a process of its own. It answers `setup`, and each later `ask`, with its port. */
export async function startYardstick(file, setup = []) {
  const server = fork(join(__dirname, file), { serialization: 'advanced' })
  process.once('exit', () => server.kill())
  const ask = async (message) => server.send(message) && (await once(server, 'message'))[0]
  return { ask, port: await ask(setup), stop: () => server.kill() }
}
