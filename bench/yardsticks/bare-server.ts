import { once } from 'node:events'
import { WebSocketServer } from 'ws'

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
const listening = once(server, 'listening')
let updates = []

server.on('connection', (socket) =>
  socket.on('message', () => {
    const update = updates.pop()
    for (const client of server.clients) client.send(update, { binary: false })
  }),
)

process.on('message', async (next) => {
  updates = next.reverse()
  await listening
  process.send(server.address().port)
})
