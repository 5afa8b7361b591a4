import { expect } from '@playwright/test'
import { writeSavedGame } from '../../../support/late-game'
import { resumeSave } from './steps'

/** Resumes a saved game on the owner's screen. `heard.update` is the game as the host last told it to that screen. */
export async function sitDown({ host, openOwner }, game = {}, device = {}) {
  const saved = writeSavedGame(host.dataDir, game)
  const heard = { update: null }
  function listen({ payload }) {
    const message = JSON.parse(payload)
    if (message.type === 'update') heard.update = message
  }
  async function before(page) {
    page.on('websocket', (socket) => socket.on('framereceived', listen))
    await device.before?.(page)
  }
  const page = await openOwner({ ...device, before })
  await resumeSave(page)
  return { page, heard, saved }
}

export { staged } from '../../../support/late-game'

/** The screen is at rest, and its moves, tokens, pops and pot are those of the host's latest update. */
export async function expectHostsState(page, heard) {
  await expect(async () => {
    const { moves, state } = heard.update
    expect(await page.evaluate(readTable)).toEqual({
      settled: 'true',
      moves,
      tiles: state.players.flatMap(({ position, bankrupt }) => (bankrupt ? [] : position)),
      pops: state.players.map(({ pops }) => pops),
      pot: state.pot,
    })
  }).toPass({ timeout: 20_000 })
}

function readTable() {
  const all = (selector) => [...document.querySelectorAll(selector)]
  const numberIn = (element) => Number(element.textContent.replace(/\D/g, ''))
  const { settled, moves } = all('[data-testid="table"]')[0].dataset
  return {
    settled,
    moves: Number(moves),
    tiles: all('[data-anchor^="token-"]').map(({ dataset }) => Number(dataset.tile)),
    pops: all('[data-anchor^="purse-"]').map(numberIn),
    pot: numberIn(all('[data-testid="pot"]')[0]),
  }
}
