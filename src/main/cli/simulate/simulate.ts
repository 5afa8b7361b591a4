import { Presets, SingleBar } from 'cli-progress'
import { playSeries, type Series, type SeriesResult } from '../../../engine/bots/series'
import { judgeByRealShows } from '../../../shows/among-bots'
import { seriesFrom, type SimulateOptions } from './options'

const PROGRESS_FORMAT = '{bar} {value}/{total} games, {eta_formatted} left'

export async function simulate(options: SimulateOptions): Promise<void> {
  const series = await seriesFrom(options)
  // The bar draws only on a terminal. It leaves the cursor and line wrap alone, so Ctrl+C has nothing to restore.
  const bar = new SingleBar(
    { stream: process.stderr, format: PROGRESS_FORMAT, clearOnComplete: true, linewrap: true, etaBuffer: 500 },
    Presets.shades_classic,
  )
  bar.start(series.games, 0)
  const result = playSeries({ ...series, judge: judgeByRealShows }, () => bar.increment())
  bar.stop()
  console.log(options.json ? JSON.stringify(result) : asTable(series, result))
}

function asTable({ seats }: Series, { games, wins, unfinished, rounds }: SeriesResult): string {
  const row = (strategy: string, won: string, share: string) => strategy.padEnd(8) + won.padStart(9) + share.padStart(9)
  const count = (value: number) => value.toLocaleString('en')
  return [
    row('Strategy', 'Wins', 'Share'),
    ...wins.map((won, seat) => row(seats[seat] ?? '', count(won), `${((100 * won) / games).toFixed(1)} %`)),
    '',
    `Games: ${count(games)}, of which ${count(unfinished)} unfinished`,
    `Rounds: median ${count(rounds.median)}, longest ${count(rounds.max)}`,
  ].join('\n')
}
