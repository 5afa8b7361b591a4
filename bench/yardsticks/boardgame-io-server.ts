import { once } from 'node:events'
import { Server } from 'boardgame.io/server'
import { asBoardgameIoGame } from './boardgame-io-rules'

process.once('message', async (first) => {
  const { app } = Server({ games: [asBoardgameIoGame(first)], origins: false })
  // Its own `run` would listen on every address.
  const listener = app.listen(0, '127.0.0.1')
  await once(listener, 'listening')
  process.send(listener.address().port)
})
