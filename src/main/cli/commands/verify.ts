import type { Command } from 'commander'
import type { DiceFault } from '../../../engine/dice/proof'
import type { RecordProblem } from '../../../engine/record/read-record'
import { UsageError } from '../usage-error'

export function register(program: Command): void {
  program
    .command('verify')
    .description('check every move in an exported game record')
    .argument('<FILE>', 'a record, as saved from the end of a game')
    .addHelpText(
      'after',
      '\nExits with 0 if all follow from the rules and the revealed seed, 1 if one does not, and 2 for a bad file.',
    )
    .action(verify)
}

async function verify(file: string): Promise<void> {
  const { MAX_RECORD_BYTES, readRecord } = await import('../../../engine/record/read-record')
  const { proveGame } = await import('../../../engine/dice/proof')
  const { readTextFile } = await import('../text-file')
  const reading = readRecord(readTextFile(file, MAX_RECORD_BYTES))
  if (!reading.ok) throw new UsageError(`${file} ${problemText(reading.problem)}.`)

  const { moves, dice, players } = reading.record
  const proof = proveGame(reading.record)
  if (proof.ok) {
    console.log(`Dice verified: every roll (${proof.rolls}) and card (${proof.cards}) follows from the revealed seed.`)
    console.log(`Game verified: every move (${moves.length}) follows from the rules, with its turns, pops and winner.`)
    for (const [seat, { tookOver }] of players.entries()) {
      if (tookOver) console.log(`Seat ${seat} passed from a bot to a person at move ${tookOver.move}.`)
    }
    console.log(`Commitment: ${dice.commitment}`)
  } else {
    const place = proof.move === undefined ? '' : `in move ${proof.move}, `
    console.log(`Not verified: ${place}${faultText(proof.fault)}.`)
    process.exitCode = 1
  }
}

function problemText(problem: RecordProblem): string {
  switch (problem.cause) {
    case 'tooLarge':
      return 'is too large to be a game record'
    case 'tooManyParts':
      return 'holds too many objects and lists to be a game record'
    case 'empty':
      return 'is empty, so it is not a game record'
    case 'notARecord':
      return 'is not a K-POPOLY game record. Choose "Save record" at the end of a game to get one'
    case 'cutShort':
      return 'is a damaged game record: it is cut short or is not valid JSON'
    case 'tooNew':
      return problem.rule === undefined
        ? `is a game record of version ${problem.version}, which needs a newer K-POPOLY`
        : `is a game record with the house rule ${JSON.stringify(problem.rule)}, which needs a newer K-POPOLY`
    case 'badField':
      return `is a damaged game record: "${problem.field}" is missing or not valid`
    case 'badMove':
      return `is a damaged game record: move ${problem.move} cannot be applied`
    case 'unfinished':
      return 'is a damaged game record: its moves stop before the game ends'
  }
}

function faultText(fault: DiceFault): string {
  const card = (id: string | null) => (id === null ? 'no card' : `the card "${id}"`)
  switch (fault.kind) {
    case 'seed':
      return 'the revealed seed does not match the commitment'
    case 'contribution':
      return `contribution ${fault.index} does not match its pledge`
    case 'order':
      return `roll ${fault.roll} is due, but the record has roll ${fault.shown} in its place`
    case 'dice':
      return `roll ${fault.roll} shows ${fault.shown.join(' and ')}, but the seed gives ${fault.expected.join(' and ')}`
    case 'card':
      return `roll ${fault.roll} draws ${card(fault.shown)}, but the seed gives ${card(fault.expected)}`
    case 'draw':
      return `a player draws ${card(fault.shown)}, but the seed gives ${card(fault.expected)}`
    case 'prize':
      return 'what a show pays does not follow from its scores'
    case 'turn':
      return `roll ${fault.roll} is taken by a player who may not roll then`
    case 'path':
      return `what happens after roll ${fault.roll} does not follow from its dice, its card and the rules`
    case 'noRoll':
      return 'something happens that no roll or other command has caused'
    case 'forbidden':
      return 'a player does what the rules do not allow then'
    case 'events':
      return 'the turn, the pops or the groups change otherwise than the rules say'
    case 'ending':
      return 'the game ends too early, or with the wrong winner'
  }
}
