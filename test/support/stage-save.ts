import { boardOf, stageCalled } from '../../src/engine/career/stages'
import { writeSavedGame } from './late-game'

export const isWonByPerson = ({ outcome }) => outcome?.winners.includes(0) === true

/** The save of a stage as the host would have set it up. Unless `more` says otherwise, Freja has won it. */
export function stageSave(dataDir, id, more = {}) {
  const stage = stageCalled(id)
  return writeSavedGame(dataDir, {
    stage: id,
    dealsExtraCards: true,
    seats: ['owner', ...Object.values(stage.rivals)],
    names: [more.name ?? 'Freja', ...Object.keys(stage.rivals)],
    board: boardOf(stage),
    rules: stage.rules,
    access: 'solo',
    seed: id,
    until: isWonByPerson,
    ...more,
  })
}
