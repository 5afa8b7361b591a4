import { ref } from 'vue'
import IconIdle from '~icons/ph/hourglass-medium-fill'
import IconPause from '~icons/ph/pause-fill'
import { waitingOn } from '../../../engine/question'
import { UNATTENDED_ROUNDS } from '../../../protocol/limits'
import type { RoomView, Standstill } from '../../../protocol/room-view'
import { useRemote } from '../crowd/remote'
import { listText } from '../../kit/i18n/wording'
import { useLasting } from '../../kit/ui/lasting'
import { useLayout } from '../../kit/ui/layout'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { useScreen } from '../session/screen'
import { type Person, usePeople } from '../seats/people'
import { useSeatClaims } from '../seats/seat-claims'
import type { Banner } from './banner'

const IDLE_MS = 45_000

const namesOf = (people: Person[]) => listText(people.map(({ name }) => name))

/** For whom or what a game under way waits. */
export function useWaitingBanners(): Record<'wait' | 'invite', (view: RoomView) => Banner[]> {
  const room = useRoom()
  const match = useMatch()
  const screen = useScreen()
  const people = usePeople()
  const remote = useRemote()
  const claims = useSeatClaims()
  const inviteHidden = ref(false)
  const { layout } = useLayout()
  const idle = useLasting(
    () => room.view?.hosting && !people.standstill && match.latest && match.latest.moves + 1,
    IDLE_MS,
  )

  function standIns(waitedFor: Person[], on: boolean) {
    return () => Promise.all(waitedFor.map(({ id }) => people.standIn(id, on)))
  }

  function standingStill({ hosting, remote: lent }: RoomView, { reason, seats }: Standstill): Banner {
    const waitedFor = people.all.filter(({ seat }) => seats.includes(seat))
    const banner = { kind: reason, icon: IconIdle, words: { name: namesOf(waitedFor) }, urgent: true }
    const ownersWay = hosting ? { standIn: standIns(waitedFor, true) } : undefined
    switch (reason) {
      case 'paused': {
        const resume = () => room.tell({ type: 'configure', paused: false })
        const text = lent ? 'pausedByEither' : hosting ? 'pausedByYou' : undefined
        return { ...banner, icon: IconPause, text, actions: remote.mayDirect ? { resume } : undefined }
      }
      case 'deserted':
        return { ...banner, actions: ownersWay }
      case 'awaited': {
        const [first] = waitedFor
        const shared = first && claims.mayLackSomeone && { sharesScreen: () => claims.ask(first) }
        return { ...banner, actions: shared ? { ...ownersWay, ...shared } : ownersWay }
      }
      case 'unattended': {
        const here = people.mine.length > 0 && { here: standIns(people.mine, false) }
        const words = { ...banner.words, rounds: String(UNATTENDED_ROUNDS) }
        return { ...banner, words, actions: { ...here, ...ownersWay } }
      }
    }
  }

  /** The table itself says whose move it is. This adds that they are gone, or tells the host that they are slow. */
  function slowPeople({ hosting }: RoomView): Banner[] {
    const { info, latest } = match
    // A show has deadlines of its own, and waits for nobody.
    if (!info || !latest || latest.state.show) return []
    const seats = waitingOn({ board: info.board, rules: info.rules, state: latest.state })
    const due = people.others.filter(({ seat, standIn }) => seats.includes(seat) && !standIn)
    const banner = (kind: string, slow: Person[]): Banner[] => {
      const actions = hosting ? { standIn: standIns(slow, true) } : undefined
      return [{ kind, icon: IconIdle, words: { name: namesOf(slow) }, count: slow.length, actions }]
    }
    const notBack = due.filter((person) => person.awaited)
    if (notBack.length > 0) return banner('awaited', notBack)
    const away = due.filter((person) => person.away)
    if (away.length > 0) return banner('away', away)
    return idle.value && due.length > 0 ? banner('idle', due) : []
  }

  function invite({ hosting, invite }: RoomView): Banner[] {
    const awaited = people.all.filter((person) => person.awaited)
    if (!hosting || !invite || awaited.length === 0 || inviteHidden.value) return []
    const show = () => (screen.dialog = 'invite')
    const hide = () => (inviteHidden.value = true)
    const words = { name: namesOf(awaited), code: invite.code }
    // There the board leaves the banners less height than a QR code needs.
    const isCramped = layout.value === 'phone' || layout.value === 'sideways'
    if (isCramped) return [{ kind: 'inviteBrief', icon: IconIdle, words, actions: { showQr: show, hide } }]
    return [{ kind: 'invite', icon: IconIdle, qr: invite.link, words, actions: { enlarge: show, hide } }]
  }

  return { wait: (view) => (people.standstill ? [standingStill(view, people.standstill)] : slowPeople(view)), invite }
}
