import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inSubnet, isPrivate } from '../../../src/main/discovery/ipv4'
import { hostsForCode } from '../../../src/main/discovery/locate'
import { addressEndOf } from '../../../src/protocol/room-code'
import { adapterAt } from './fake-network'

const locate = (host, ...adapters) => hostsForCode({ addressEnd: addressEndOf(host), port: 47470, pin: '' }, adapters)

test.each([
  ['the same subnet', '192.168.1.20', adapterAt('192.168.1.5')],
  ['a second router in the house', '192.168.0.20', adapterAt('192.168.68.5')],
  ['a school network', '10.4.200.9', adapterAt('10.4.3.2', '255.255.0.0')],
  ['a public subnet of our own', '198.51.100.20', adapterAt('198.51.100.7')],
  ['a shared VPN', '10.8.0.3', adapterAt('10.8.0.2', '255.255.255.0', false)],
  ['loopback', '127.0.0.1', adapterAt('127.0.0.1', '255.0.0.0', false)],
])('a code leads to the one host on %s', (_, host, adapter) => {
  expect(locate(host, adapter)).toEqual([`${host}:47470`])
})

test('a subnet a little wider than /16 is covered', () => {
  expect(locate('10.5.1.2', adapterAt('10.4.3.2', '255.254.0.0'))).toEqual(['10.4.1.2:47470', '10.5.1.2:47470'])
})

test('an address in one of our subnets comes before a guess', () => {
  expect(locate('10.0.7.9', adapterAt('192.168.1.5'), adapterAt('10.0.7.2'))).toEqual([
    '10.0.7.9:47470',
    '192.168.7.9:47470',
  ])
})

test('with only loopback, a code from elsewhere stays on loopback', () => {
  expect(locate('192.168.1.20', adapterAt('127.0.0.1', '255.0.0.0', false))).toEqual(['127.0.1.20:47470'])
})

test('nothing is guessed behind a container adapter, or from an IPv6 address', () => {
  expect(locate('192.168.1.20', adapterAt('172.18.0.1', '255.255.255.0', false), adapterAt('::1'))).toEqual([])
})

test('no code leads to a public address outside our subnet, or to more than four addresses', () => {
  const netmask = fc.constantFrom('255.0.0.0', '255.252.0.0', '255.255.0.0', '255.255.255.0', '255.255.255.255')
  const ours = fc.ipV4().filter((address) => !address.startsWith('127.'))
  const property = fc.property(fc.ipV4(), ours, netmask, (host, address, mask) => {
    const adapter = adapterAt(address, mask)
    const found = locate(host, adapter).map((candidate) => candidate.split(':')[0])
    expect(found.length).toBeLessThanOrEqual(4)
    expect(found.filter((at) => !isPrivate(at) && !inSubnet(at, adapter))).toEqual([])
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
