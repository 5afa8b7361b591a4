import type { Match } from '../play/match'
import type { Connections } from '../rooms/connections'
import type { Performer } from './performer'
import type { ShowRun } from './show-run'

const storyOf = ({ seat, status, bot, routine }: Performer): string =>
  `${seat} ${status} ${bot} ${routine.results.length}`

/** Tells each connection of a show when it has changed. A watcher's part goes to that watcher alone. */
export function announceShow(run: ShowRun, { clock, info }: Match, connections: Connections): void {
  const beginsAt = run.hasBegun ? null : run.beginsAt
  const story = [run.id, beginsAt, clock.running, clock.freezes, ...run.players.map(storyOf)].join()
  const countMsLeft = beginsAt === null ? null : Math.max(0, beginsAt - clock.ms)
  const performers = run.players.map(({ view }) => view)
  const show = { id: run.id, game: info.id, name: run.show.name, countMsLeft, performers }
  connections.tellOfShow((device) => {
    const along = run.watchers.get(device)
    const message = { type: 'show', show, along: along?.view ?? null } as const
    return { story: along ? `${story} ${device} ${storyOf(along)}` : story, message }
  })
}
