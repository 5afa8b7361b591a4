import dgram from 'node:dgram'
import { EventEmitter } from 'node:events'
import os from 'node:os'
import { vi } from 'vitest'

/**
 * A network in memory, until the mocks are restored. The real library encodes and decodes every packet, but the sockets
 * that it makes are these. `interfaces` are the addresses that a host says it has.
 */
export function fakeNetwork() {
  const sockets = new Set()
  const network = {
    sockets,
    /** Every packet sent, as `{ from, bytes }`. */
    packets: [],
    interfaces: [],
    loses: () => false,
    bindError: null,
    send(from, bytes) {
      const packet = { from, bytes }
      network.packets.push(packet)
      if (network.loses(packet)) return
      for (const socket of sockets) queueMicrotask(() => socket.emit('message', bytes, { address: from, port: 5353 }))
    },
  }

  function fakeSocket() {
    const socket = new EventEmitter()
    const nothing = () => undefined
    let address
    return Object.assign(socket, {
      addMembership: nothing,
      dropMembership: nothing,
      setMulticastTTL: nothing,
      setMulticastLoopback: nothing,
      setMulticastInterface: (chosen) => (address = chosen),
      bind: (_port, _address, bound) =>
        queueMicrotask(() => {
          if (network.bindError) return socket.emit('error', network.bindError)
          sockets.add(socket)
          socket.emit('listening')
          bound()
        }),
      send(bytes, _offset, _length, _port, _group, sent) {
        network.send(address, bytes)
        queueMicrotask(() => sent(null))
      },
      close(closed) {
        sockets.delete(socket)
        closed()
      },
    })
  }

  vi.spyOn(dgram, 'createSocket').mockImplementation(fakeSocket)
  vi.spyOn(os, 'networkInterfaces').mockImplementation(() => ({
    eth0: network.interfaces.map((address) => ({ address, family: 'IPv4' })),
  }))
  return network
}

export const adapterAt = (address, netmask = '255.255.255.0', likely = true) => ({
  name: 'eth0',
  address,
  netmask,
  likely,
})
