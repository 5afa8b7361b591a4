import { PERSON } from '../../../engine/career/goals'
import { isOpen, type Stars, starsIn } from '../../../engine/career/progress'
import { boardOf, type Stage, stageCalled } from '../../../engine/career/stages'
import { nameKey } from '../../../engine/league/name-key'
import type { Roster } from '../../../engine/league/roster'
import type { ClientMessageOf } from '../../../protocol/client-messages'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import { knownToken } from '../league/room-league'
import { type Answer, forMember, forOwner, type Handlers, type Member } from './handler'

/** The owner's way through the stages. Whose career it is goes by name, as all in the league does. */
export const career = {
  showCareer: forOwner(async ({ name: typed }, { host, connection }) => {
    await host.league.catchUpOnStages()
    const roster = await host.league.roster()
    const { name, stars } = careerOf(roster, typed)
    const saves = host.saves.catalogue.saves.map(({ summary }) => summary).sort((a, b) => b.savedAt - a.savedAt)
    const isTheirs = (player = ''): boolean => nameKey(careerOf(roster, player).name) === nameKey(name)
    const unfinished = saves.filter(
      ({ stage, winners, players }) => stage && !winners && isTheirs(players[PERSON]?.name),
    )
    const people = roster.people.map((person) => ({
      name: person.name,
      token: knownToken(person.appearances.at(-1)?.result.token),
    }))
    connection.send({ type: 'career', name, stars, unfinished, people })
    return undefined
  }),

  playStage: forOwner(async (message, caller) => {
    const stage = stageCalled(message.stage)
    if (!stage) return 'noSuchStage'
    // The stage before may have ended a moment ago.
    const match = caller.host.rooms.holding(caller.connection)?.referee?.match
    if (match) await caller.host.league.summaryOf(match)
    const { stars } = careerOf(await caller.host.league.roster(), message.name)
    const refusal = nameRefusal(cleanName(message.name)) ?? (isOpen(stage, stars) ? undefined : 'stageLocked')
    return refusal ?? forMember((_, member) => begin(stage, message, member))(message, caller)
  }),
} satisfies Partial<Handlers>

/** The person who would sit behind that name: what they are called now, and their stars. */
function careerOf(roster: Roster, typed: string): { name: string; stars: Stars } {
  const name = cleanName(typed)
  const [person] = roster.atTable([name])
  return { name: person?.name ?? name, stars: starsIn(person?.appearances ?? []) }
}

function begin(stage: Stage, { name, token }: ClientMessageOf<'playStage'>, { host, room, device }: Member): Answer {
  const { settings, seating, phase } = room
  if (settings.access !== 'solo') return 'notNow'
  if (phase === 'starting' || phase === 'playing') return 'alreadyStarted'
  room.putGameAway()
  room.board = boardOf(stage, host.boards.list().boards)
  settings.rules = stage.rules
  seating.remove(() => true)
  seating.sit(device, name, token)
  for (const [rival, level] of Object.entries(stage.rivals)) seating.addBot(level, rival)
  return room.start(stage.id)
}
