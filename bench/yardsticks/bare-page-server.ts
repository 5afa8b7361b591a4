import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import sirv from 'sirv'
import { WebSocketServer } from 'ws'

const ANSWERS = { join: 'room', command: 'update' }

const server = createServer(sirv(join(__dirname, 'bare-page')))
let moves = 0

new WebSocketServer({ server }).on('connection', (socket) =>
  socket.on('message', (bytes) =>
    socket.send(JSON.stringify({ type: ANSWERS[JSON.parse(bytes).type], moves: moves++ })),
  ),
)

process.once('message', async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  process.send(server.address().port)
})
