import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { seededRandom } from '../../src/engine/bots/random'
import { PRESETS } from '../../src/engine/house-rules'
import { entryText } from '../../src/main/host/storage/journal-format'
import { nextShow } from '../../src/shows/running-order'
import { scratchFolder } from './host-process'
import { opensShow, writeSavedGame } from './late-game'

/** What `writeSavedGame` takes for a Party game in which a show has just opened, for which the host will pick `name`. */
export function gameInShow(name, { occasion = 'round', ...options }) {
  const folder = scratchFolder()
  for (let attempt = 0; attempt < 200; attempt++) {
    const game = { rules: PRESETS.party, until: opensShow(occasion), seed: `show ${attempt}`, ...options }
    const { file, state } = writeSavedGame(folder, game)
    const lines = readFileSync(join(folder, 'saves', file), 'utf8')
      .trim()
      .split('\n')
    const [{ seed }, ...moves] = lines.map((line) => JSON.parse(entryText(line)))
    const earlier = moves.flatMap(({ events: [first] }) => (first.type === 'showJudged' ? [first.name] : []))
    const billing = { players: state.show.seats.length, calmOnly: false, earlier }
    if (nextShow(billing, seededRandom(`${seed}/show/${earlier.length}`)).name === name) return game
  }
  throw new Error(`No seed gave ${name}`)
}
