import type { HostMessageOf } from '../../../protocol/host-messages'
import { PROTOCOL_VERSION } from '../../../protocol/limits'
import { webLink } from '../../../protocol/links'
import { addressEndOf, encodeRoomCode } from '../../../protocol/room-code'
import type { ClaimView, PlayerView, RoomView } from '../../../protocol/room-view'
import type { Listing } from '../../discovery/service'
import { authorityOf } from '../network'
import { hasStandIn } from '../seats/seat-status'
import { OWNER_DEVICE } from '../seats/seating'
import { devicesOf, type Screen } from './connections'
import type { Room } from './room'

type Facts = ReturnType<typeof factsOf>

/** All that can change in a view or in the room's file, secrets included, but for the board's content. */
export function factsOf(room: Room) {
  const { id, phase, settings, seating, connections, referee, access } = room
  const { network, unwritten } = room.services
  const inGame = (seat: number): boolean => phase === 'playing' && !referee?.match.state.players[seat]?.bankrupt
  return {
    id,
    phase,
    settings,
    savingFails: !unwritten.isEmpty,
    access: access.stored,
    place: network.placeOf(settings.address),
    adapters: network.adapters,
    screens: connections.screens,
    remote: room.remote,
    board: { id: room.board.id, name: room.board.name },
    players: seating.players.map((player, seat) => ({
      player,
      inGame: inGame(seat),
      report: phase === 'playing' ? (referee?.match.standIns.reportFor(seat) ?? null) : null,
    })),
    claims: room.claims.all.map((claim) => {
      const player = seating.find(claim.player)
      return { claim, along: player ? seating.companionsOf(player).map(({ id }) => id) : [] }
    }),
    exported: referee !== null && room.services.saves.exported.has(referee.match.journal.saved),
    ceremony: room.ceremony?.view ?? null,
    standstill: referee?.standstill ?? null,
    stopVotes: referee?.stopVote.votes ?? [],
    stopWaitsFor: referee?.stopVote.waitsFor ?? [],
    botsAlone: referee?.botsAlone.mode ?? null,
    deciders: referee?.botsAlone.deciders ?? [],
  }
}

/**
 * All that each screen learns of a room. Every field is named here, so no secret can slip out by a spread.
 * Whatever looks at every screen is worked out once, and not again for each of them.
 */
export function viewsOf(facts: Facts): (screen: Screen) => RoomView {
  const { screens, remote } = facts
  const { access, rules, pace, turnSeconds, paused, calmShows } = facts.settings
  const shared = access !== 'solo'
  const here = new Set(devicesOf(screens))
  const isGuest = (device: string): boolean => device !== OWNER_DEVICE
  const isWatcher = (device: string): boolean => isGuest(device) && playersAt(facts, device).length === 0
  const choosing = screens.filter(({ device, typing, tv }) => (isGuest(device) && typing) || (isWatcher(device) && !tv))
  const claims = new Map(facts.claims.map((claim) => [claim.claim.device, claim]))
  const forRemote = facts.claims.filter(({ claim }) => claim.name || claim.device === remote)
  const [remoteHolder] = remote === undefined ? [] : playersAt(facts, remote)
  const tvFor = tvsAmong(screens)
  const common = {
    id: facts.id,
    access,
    phase: facts.phase,
    invite: shared ? inviteTo(facts) : null,
    watchers: [...here].filter(isWatcher).length,
    stillChoosing: facts.phase === 'lobby' ? devicesOf(choosing).length : 0,
    rules,
    board: facts.board,
    pace,
    turnSeconds,
    paused,
    calmShows,
    standstill: facts.standstill,
    ceremony: facts.ceremony,
    stopVotes: facts.stopVotes,
    stopWaitsFor: facts.stopWaitsFor,
    botsAlone: facts.botsAlone,
    savingFails: facts.savingFails,
    exported: facts.exported,
  }
  return (screen) => {
    const viewer = screen.device
    const hosting = viewer === OWNER_DEVICE
    const adapters = hosting && shared ? facts.adapters : []
    const shownClaims = hosting ? facts.claims : viewer === remote ? forRemote : [claims.get(viewer) ?? []].flat()
    return {
      ...common,
      hosting,
      adapters: adapters.map(({ name, address, likely }) => ({ name, address, likely })),
      players: facts.players.map((seat) => playerView(seat, here, viewer)),
      claims: shownClaims.map((claim) => claimView(facts, claim, viewer)),
      decidesForBots: facts.deciders.includes(viewer),
      tv: tvFor(screen),
      remote: remoteHolder === undefined ? null : { player: remoteHolder, mine: remote === viewer },
      remoteTakers: hosting ? [...here].filter(isGuest).flatMap((device) => playersAt(facts, device)[0] ?? []) : [],
    }
  }
}

/** For the owner's start screen. */
export function lobbyOf({ id, settings, seating }: Room): HostMessageOf<'lobbies'>['lobbies'][number] {
  const players = seating.players.map(({ id, name, token, bot }) => ({ id, name, token, bot }))
  return { id, access: settings.access, players }
}

/** What the whole network learns of a room. The id alone opens no private room. */
export function listingOf(room: Room): Listing | null {
  const { access, address } = room.settings
  if (access === 'solo') return null
  return {
    id: room.id,
    hostName: room.seating.heldBy(OWNER_DEVICE)[0]?.name ?? '',
    seatsTaken: room.seating.players.length,
    access,
    started: room.phase !== 'lobby',
    protocol: PROTOCOL_VERSION,
    port: room.services.network.placeOf(address).port,
  }
}

/** The newest TV that can sound is chosen, since an older connection may be its own dead one. */
function tvsAmong(screens: readonly Screen[]): (viewer: Screen) => RoomView['tv'] {
  const sounding = screens.findLast(({ tv }) => tv?.sounds)
  if (sounding) return (viewer) => (viewer === sounding ? 'here' : 'elsewhere')
  const hasTv = screens.some(({ tv }) => tv)
  return () => (hasTv ? 'silent' : 'none')
}

function playerView(
  { player, inGame, report }: Facts['players'][number],
  here: Set<string>,
  viewer: string,
): PlayerView {
  const { id, name, token, bot, device, status } = player
  const mine = device === viewer
  return {
    id,
    name,
    token,
    bot,
    mine,
    isHost: device === OWNER_DEVICE,
    away: device !== null && !here.has(device),
    standIn: inGame && hasStandIn(status),
    awaited: inGame && status.is === 'awaited',
    wasMine: player.earlierDevices.includes(viewer) && status.is !== 'takenOut',
    standInReport: mine ? report : null,
  }
}

function claimView(facts: Facts, { claim, along }: Facts['claims'][number], viewer: string): ClaimView {
  const { id, player, device, number, name } = claim
  const heldBefore = facts.players.some(
    (seat) => seat.player.id === player && seat.player.earlierDevices.includes(device),
  )
  return {
    id,
    player,
    name,
    along,
    mine: device === viewer,
    asker: { players: playersAt(facts, device), number, heldBefore },
  }
}

function playersAt({ players }: Facts, device: string): string[] {
  return players.flatMap(({ player }) => (player.device === device ? player.id : []))
}

function inviteTo({ place: { address, port, reachable }, access: { pin } }: Facts): RoomView['invite'] {
  const code = encodeRoomCode({ addressEnd: addressEndOf(address), port, pin })
  return { code, link: webLink({ host: authorityOf(address, port), code }), address, reachable }
}
