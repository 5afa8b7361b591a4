import { isIPv4 } from 'node:net'
import type { RoomCode } from '../../protocol/room-code'
import type { Adapter } from './adapters'
import { inSubnet, isLoopback, isPrivate } from './ipv4'

/** A subnet wider than /16 leaves the second byte open. Trying more than a few would be a scan. */
const MOST_SECOND_BYTES = 4

/** Where a code's room may be, likeliest first: the start of each of our addresses, and the end from the code. */
export function hostsForCode({ addressEnd, port }: RoomCode, adapters: Adapter[]): string[] {
  const end = `${addressEnd >> 8}.${addressEnd & 0xff}`
  const guesses = adapters.flatMap((adapter) => startsOf(adapter).map((start) => ({ adapter, at: `${start}.${end}` })))
  const sameSubnet = guesses.filter(({ adapter, at }) => inSubnet(at, adapter) || isLoopback(at))
  // A second router or a mesh often puts one house on neighbouring private subnets.
  const nextDoor = guesses.filter(({ adapter, at }) => adapter.likely && isPrivate(at))
  return [...new Set([...sameSubnet, ...nextDoor].map(({ at }) => `${at}:${port}`))]
}

function startsOf({ address, netmask }: Adapter): string[] {
  if (!isIPv4(address)) return []
  const [first, second = 0] = address.split('.').map(Number)
  const open = 256 - Number(netmask.split('.')[1])
  const count = open <= MOST_SECOND_BYTES ? open : 1
  return Array.from({ length: count }, (_, flipped) => `${first}.${second ^ flipped}`)
}
