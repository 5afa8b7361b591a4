import IconClaim from '~icons/ph/hand-waving-fill'
import type { ClaimView, RoomView } from '../../../protocol/room-view'
import { listText } from '../../kit/i18n/wording'
import { useRoom } from '../session/room-store'
import { useSeatClaims } from '../seats/seat-claims'
import type { Banner, Sentence } from './banner'

/** The requests for seats that are open, and then a seat that this screen might want. They are the same in every phase. */
export function claimBanners(view: RoomView): Banner[] {
  const together = returningIn(view)
  const open = view.claims
    .filter((claim) => !together.includes(claim))
    .map((claim) => (claim.mine ? sent(view, claim) : received(view, claim)))
  return view.claims.some(({ mine }) => mine) ? open : [...allAtOnce(view, together), ...open, ...offer()]
}

const seatsIn = ({ player, along }: ClaimView): string[] => [player, ...along]

function isContested({ claims }: RoomView, claim: ClaimView): boolean {
  return claims.some((other) => other !== claim && seatsIn(other).some((seat) => seatsIn(claim).includes(seat)))
}

/** The requests that need no thought, if there are several: each from a newcomer, for an empty seat that nobody else wants. */
function returningIn(view: RoomView): ClaimView[] {
  const isEmpty = (id: string) => view.players.some((player) => player.id === id && player.away)
  const plain = view.claims.filter(
    (claim) => claim.asker.players.length === 0 && isEmpty(claim.player) && !isContested(view, claim),
  )
  return view.hosting && plain.length > 1 && !useSeatClaims().oneByOne ? plain : []
}

function allAtOnce(view: RoomView, claims: ClaimView[]): Banner[] {
  if (claims.length === 0) return []
  const actions = {
    allowAll: () =>
      Promise.all(claims.map(({ id }) => useRoom().tell({ type: 'answerClaim', claim: id, grant: true }))),
    oneByOne: () => (useSeatClaims().oneByOne = true),
  }
  const words = { who: namesOf(view, claims.flatMap(seatsIn)) }
  const about = claims.map(({ id }) => id).join()
  return [{ kind: 'claims', icon: IconClaim, about, words, urgent: true, actions }]
}

function namesOf({ players }: RoomView, ids: string[]): string {
  return listText(players.flatMap(({ id, name }) => (ids.includes(id) ? name : [])))
}

function sent(view: RoomView, { id, player, name, along, asker }: ClaimView): Banner {
  const isKnownByNumber = asker.players.length === 0
  return {
    kind: 'claimSent',
    text: name && 'botClaimSent',
    icon: IconClaim,
    about: id,
    words: { name: namesOf(view, [player, ...along]) },
    more: isKnownByNumber ? [{ text: 'yourNumber', words: { number: String(asker.number) } }] : [],
    actions: { withdrawClaim: useSeatClaims().withdraw },
  }
}

function received(view: RoomView, claim: ClaimView): Banner {
  const { id, player, along, asker } = claim
  const answer = (grant: boolean) => () => useRoom().tell({ type: 'answerClaim', claim: id, grant })
  const isSeated = asker.players.length > 0
  const who = isSeated ? namesOf(view, asker.players) : String(asker.number)
  const more: Sentence[] = []
  if (isContested(view, claim)) more.push({ text: 'contested' })
  if (asker.heldBefore) more.push({ text: 'heldBefore' })
  if (view.players.some(({ id, bot, away }) => id === player && !bot && !away)) more.push({ text: 'seatInUse' })
  return {
    kind: isSeated ? 'claimByPlayer' : 'claim',
    text: claim.name && 'botClaim',
    icon: IconClaim,
    about: id,
    words: { who, name: namesOf(view, [player, ...along]), newcomer: claim.name ?? '' },
    count: asker.players.length,
    more,
    urgent: true,
    actions: { allow: answer(true), refuse: answer(false) },
  }
}

/** The seats that this device has lost, or the empty ones for a screen that has none. */
function offer(): Banner[] {
  const claims = useSeatClaims()
  const { lost } = claims
  const [firstLost] = lost
  if (firstLost) {
    const words = { name: listText(lost.map(({ name }) => name)) }
    const noThanks = () => claims.decline(lost)
    const actions = { claimBack: () => claims.ask(firstLost), noThanks }
    return [{ kind: 'seatLost', icon: IconClaim, about: firstLost.id, words, urgent: true, actions }]
  }
  const [empty, another] = claims.empty
  if (!empty) return []
  if (another) {
    const actions = { chooseName: () => (claims.choosing = true), notMe: claims.declineEmpty }
    return [{ kind: 'seatsAway', icon: IconClaim, actions }]
  }
  const actions = { claim: () => claims.ask(empty), notMe: claims.declineEmpty }
  return [{ kind: 'seatAway', icon: IconClaim, about: empty.id, words: { name: empty.name }, actions }]
}
