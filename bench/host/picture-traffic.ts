import { setTimeout as sleep } from 'node:timers/promises'
import { LIMITS } from '../../src/protocol/limits'
import { Client } from '../../test/support/client'

/** The pause that a page makes. */
const BETWEEN_PARTS_MS = 25

/** Fetches all the host's pictures over and over, from outside the room. The function it gives stops and counts them. */
export async function keepFetchingPictures(link) {
  const screen = await Client.connect(link)
  await screen.must({ type: 'listPictures' })
  const { pictures } = screen.last.pictures
  let fetched = 0
  let isStopped = false

  async function fetchInTurn() {
    for (; !isStopped; fetched++) {
      const { hash } = pictures[fetched % pictures.length]
      for (let offset = 0; offset === 0 || offset < screen.last.picture.size; offset += LIMITS.filePartBytes) {
        await sleep(BETWEEN_PARTS_MS)
        await screen.must({ type: 'getPicture', hash, offset })
      }
      screen.received.length = 0
    }
  }

  const fetching = fetchInTurn()
  return async () => {
    isStopped = true
    await fetching
    screen.close()
    return fetched
  }
}
