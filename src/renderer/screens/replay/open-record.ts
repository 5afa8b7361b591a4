import { proveGame } from '../../../engine/dice/proof'
import { MAX_RECORD_BYTES, readRecord, type RecordProblem } from '../../../engine/record/read-record'
import type { GameRecord } from '../../../engine/record/record'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import { type GamePlayer, type Token, TOKENS } from '../../../protocol/room-view'
import type { Verdict } from '../../game/fairness/verdict'
import type { ShownGame } from '../../game/results/shown-game'

export type OpenedRecord =
  { ok: true; game: ShownGame; verdict: Verdict } | { ok: false; problem: RecordProblem | { cause: 'unreadable' } }

const CUT_NAME_LENGTH = 19

export async function openRecord(file: Blob): Promise<OpenedRecord> {
  if (file.size > MAX_RECORD_BYTES) return { ok: false, problem: { cause: 'tooLarge' } }
  const text = await textOf(file)
  if (text === null) return { ok: false, problem: { cause: 'unreadable' } }
  const reading = readRecord(text)
  if (!reading.ok) return reading

  const { record } = reading
  const proof = proveGame(record)
  const verdict: Verdict = proof.ok
    ? { status: 'verified', rolls: proof.rolls, cards: proof.cards, basis: 'record' }
    : { status: 'warning', fault: proof.fault }
  return { ok: true, game: { ...record, players: castOf(record.players) }, verdict }
}

/** Unlike `file.text()`, a FileReader follows a byte order mark, and so reads UTF-16 too. */
function textOf(file: Blob): Promise<string | null> {
  const reader = new FileReader()
  reader.readAsText(file)
  return new Promise((resolve) => (reader.onloadend = () => resolve(reader.result as string | null)))
}

/** No host has checked these names and tokens. A token that is unknown or taken gives way to a free one. */
function castOf(players: GameRecord['players']): GamePlayer[] {
  const free = TOKENS.filter((token) => players.every((player) => player.token !== token))
  return players.map(({ name, token, bot, tookOver: told }, seat) => {
    const isFirstWithToken = players.findIndex((player) => player.token === token) === seat
    const own = isFirstWithToken ? TOKENS.find((known) => known === token) : undefined
    const tookOver = told && { ...told, name: fitName(told.name, seat) }
    return { id: String(seat), name: fitName(name, seat), token: own ?? (free.shift() as Token), bot, tookOver }
  })
}

function fitName(told: string, seat: number): string {
  const name = cleanName(told)
  const refusal = nameRefusal(name)
  if (refusal === 'nameEmpty') return `#${seat + 1}`
  return refusal ? `${Array.from(name).slice(0, CUT_NAME_LENGTH).join('')}…` : name
}
