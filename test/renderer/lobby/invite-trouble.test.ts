import { expect, test } from 'vitest'
import { listAdapters } from '../../../src/main/discovery/adapters'
import { troubleWith } from '../../../src/renderer/game/invite/invite-trouble'

test.each([
  ['Wi-Fi beside WSL', { 'Wi-Fi': '192.168.1.5', 'vEthernet (WSL)': '172.24.0.1' }, null],
  ['WSL and Docker alone', { 'vEthernet (WSL)': '172.24.0.1', docker0: '172.17.0.1' }, 'virtual'],
  ["an iPhone's hotspot", { en0: '192.0.0.2' }, 'hotspot'],
  ['that hotspot beside a VPN', { en0: '192.0.0.2', utun4: '10.8.0.2' }, 'hotspot'],
  ['Wi-Fi that gave no address', { 'Wi-Fi': '169.254.7.9' }, 'offline'],
  ['no network', {}, 'offline'],
])('the trouble with %s is told', (_, addresses, trouble) => {
  const info = (address) => [{ address, family: 'IPv4', netmask: '255.255.255.0', mac: '3c:22:fb:01:02:03' }]
  const interfaces = Object.fromEntries(Object.entries(addresses).map(([name, address]) => [name, info(address)]))
  const adapters = listAdapters(undefined, interfaces)
  const invite = { address: adapters[0]?.address ?? '127.0.0.1', reachable: adapters.length > 0 }
  expect(troubleWith({ invite, adapters })).toBe(trouble)
})
