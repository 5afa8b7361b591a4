import { remainingSeats, type Seat } from '../../../engine/state'
import { usePeople } from '../seats/people'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'

/** Names the texts for a way out: its button, and what it does to the game, the others and the photocard. */
interface Exit {
  deed: 'leave' | 'close' | 'finish' | 'propose' | 'giveUp'
  game: string
  others?: string
  card?: string
}

export function leaving(): Exit {
  const { view, mySeats } = useRoom()
  const isUnsaved = view?.hosting && view.savingFails && view.phase !== 'lobby'
  if (view?.phase !== 'playing') {
    if (!view?.hosting || isUnsaved) return { deed: 'leave', game: isUnsaved ? 'unsaved' : 'canReturn' }
    return { deed: 'close', game: view.phase === 'over' ? 'noRematch' : 'roomCloses' }
  }
  const card = mySeats.length > 0 ? 'later' : 'playersOnly'
  if (view.hosting) {
    return {
      deed: 'leave',
      game: isUnsaved ? 'unsaved' : 'saved',
      others: view.access === 'solo' ? 'wait' : 'sentOut',
      card,
    }
  }
  const stillIn = usePeople().mine.length
  if (stillIn === 0) return { deed: 'leave', game: 'canReturn', others: 'playOn', card }
  return { deed: 'leave', game: stillIn > 1 ? 'seatsKept' : 'seatKept', others: 'standIn', card }
}

/** Someone who plays alone against bots has nobody to ask, and nor has the only one who is still there. */
export function finishing(): Exit {
  const { all, askedToStop } = usePeople()
  if (askedToStop.length > 1) return { deed: 'propose', game: 'endsIfAgreed', others: 'asked', card: 'dealt' }
  const game = useMatch().info?.stage ? 'endsStage' : 'ends'
  return { deed: 'finish', game, others: all.length > 1 ? 'away' : 'notAsked', card: 'dealt' }
}

export function givingUp(seat: Seat): Exit {
  const { latest } = useMatch()
  const rivals = latest ? remainingSeats(latest.state).filter((other) => other !== seat) : []
  const playsOn = usePeople().all.length > 1 ? 'playOn' : 'botsPlayOn'
  return { deed: 'giveUp', game: 'bankrupt', others: rivals.length > 1 ? playsOn : 'lastWins', card: 'noWin' }
}
