import { type Command, Option } from 'commander'
import { OLDER_ENCODINGS, type OlderEncoding } from '../../../engine/board/import/encodings'

const DETAILS = `
FILE is a board in JSON, or a table of 22 groups (CSV, TSV or xlsx) with a name,
and optionally a price and a colour. A list of names is enough. A table's rows
fill the standard board's group tiles in order; the rest stays standard.

  Gruppe;Pris
  (G)I-DLE;60`

export function register(program: Command): void {
  program
    .command('board')
    .description("read a board as the app's import does, and print it as JSON")
    .argument('<FILE>', 'a JSON, zip, CSV, TSV or xlsx file')
    .addOption(
      new Option('--encoding <NAME>', 'for a file that is not Unicode (default: a guess)').choices(OLDER_ENCODINGS),
    )
    .addHelpText('after', DETAILS)
    .action(async (file: string, { encoding }: { encoding?: OlderEncoding }) => {
      const { readBoardFile } = await import('../board-file')
      const { boardToJson } = await import('../../../engine/board/export/board-json')
      process.stdout.write(boardToJson(await readBoardFile(file, encoding)))
    })
}
