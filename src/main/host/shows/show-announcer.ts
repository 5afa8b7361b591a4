import type { Connections } from '../rooms/connections'
import type { Match } from '../play/match'
import type { Connection } from '../web/connection'
import type { Performer } from './performer'
import type { ShowRun } from './show-run'

const storyOf = ({ seat, status, bot, routine }: Performer): string =>
  `${seat} ${status} ${bot} ${routine.results.length}`

/** Tells each connection of a show when it has changed. A watcher's part goes to that watcher alone. */
export class ShowAnnouncer {
  private readonly told = new WeakMap<Connection, string>()

  constructor(
    private readonly match: Match,
    private readonly connections: Connections,
  ) {}

  tell(run: ShowRun): void {
    const { clock, info } = this.match
    const beginsAt = run.hasBegun ? null : run.beginsAt
    const story = [run.id, beginsAt, clock.running, ...run.players.map(storyOf)].join()
    const countMsLeft = beginsAt === null ? null : Math.max(0, beginsAt - clock.ms)
    const performers = run.players.map(({ view }) => view)
    const show = { id: run.id, game: info.id, name: run.show.name, countMsLeft, performers }
    for (const connection of this.connections.all) {
      const along = run.watchers.get(this.connections.deviceOf(connection) ?? '')
      const ownStory = along ? `${story} ${storyOf(along)}` : story
      if (this.told.get(connection) === ownStory) continue
      this.told.set(connection, ownStory)
      connection.send({ type: 'show', show, along: along?.view ?? null })
    }
  }
}
