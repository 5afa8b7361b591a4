import { isFinished, writeSavedGame } from '../../../support/late-game'

/** Everyone gives up but the person of that name. */
export async function win(host, name) {
  const screens = [...host.screens].filter(({ room }) => room?.phase === 'playing')
  for (const [seat, player] of screens[0].room.players.entries()) {
    const holder = screens.find(({ seats }) => seats.includes(seat))
    if (player.name !== name) await holder.play(seat, { type: 'resign' })
  }
}

export async function rematch(host, owner) {
  await owner.must({ type: 'rematch', rotate: true })
  await host.settleDice()
}

/** A short finished game of Freja and Oscar, which the league has not met. */
export const finishedSave = (dataDir, seed = 'one', more = {}) =>
  writeSavedGame(dataDir, {
    seats: ['owner', 'owner'],
    names: ['Freja', 'Oscar'],
    rules: { roundLimit: 3 },
    until: isFinished,
    seed,
    ...more,
  })

/** The hall of fame, once the host has gone through its saves. */
export async function hallOf(host) {
  const owner = await host.connect('owner')
  await owner.must({ type: 'showHall', recount: true })
  await owner.must({ type: 'showHall' })
  owner.drop()
  return owner.last.hall
}

export const scoresIn = ({ people }) => people.map(({ name, wins, games }) => `${name} ${wins}/${games}`)

export async function tonightAt(screen) {
  await screen.must({ type: 'showLeague' })
  const { fans, gamesTonight } = screen.last.league
  const nameOf = (id) => screen.room.players.find((player) => player.id === id).name
  return { games: gamesTonight, ...Object.fromEntries(fans.map((fan) => [nameOf(fan.player), fan.winsTonight])) }
}
