import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import { deviceOf, hostProof } from '../../../protocol/host-proof'
import { type Failure, HostConnection } from './host-connection'

/** `silent`: nothing there has the room open just now, so there is nothing to trust or to doubt. */
export type ProofResult = 'proved' | 'unproved' | 'silent'

const PATIENCE_MS = 5000
const SAYS_NOTHING: readonly Failure[] = ['offline', 'roomNotOpen', 'tooFast']

/** Asks over a socket of its own, which carries neither key nor code, and whose other messages reach no screen. */
export function askForProof(host: string, room: string, key: string): Promise<ProofResult> {
  const challenge = bytesToHex(randomBytes(32))
  const expected = hostProof({ device: deviceOf(key), room, challenge, host })
  const connection = new HostConnection(() => [host])

  return new Promise((resolve) => {
    const timer = setTimeout(() => finish('silent'), PATIENCE_MS)

    function finish(result: ProofResult): void {
      resolve(result)
      clearTimeout(timer)
      connection.close()
    }

    connection.listen(async (event) => {
      if (event.type === 'proof') finish(event.proofs.includes(expected) ? 'proved' : 'unproved')
      if (event.type === 'fault' && event.fault === 'otherVersion') finish('unproved')
      if (event.type !== 'welcome') return
      const failure = await connection.request({ type: 'prove', room, challenge })
      finish(failure && SAYS_NOTHING.includes(failure) ? 'silent' : 'unproved')
    })
  })
}
