import type { Component } from 'vue'
import IconLap from '~icons/ph/flag-checkered-fill'
import IconOut from '~icons/ph/heart-break-fill'
import IconJail from '~icons/ph/lock-fill'
import IconBot from '~icons/ph/robot-fill'
import IconGuard from '~icons/ph/shield-star-fill'
import IconAway from '~icons/ph/wifi-slash-bold'
import { playerAt, type PublicView, type Seat } from '../../../engine/state'
import type { PlayerView } from '../../../protocol/room-view'

const ICONS: Record<string, Component> = {
  bankrupt: IconOut,
  away: IconAway,
  guarded: IconGuard,
  jailed: IconJail,
  firstLap: IconLap,
}

export function statusIcon(status: string): Component {
  return ICONS[status] ?? IconBot
}

/** What is worth knowing about a player besides their pops, the most pressing first. */
export function statusesOf({ state, rules }: PublicView, seat: Seat, person: PlayerView): string[] {
  const { bankrupt, guarded, jailed, lapped } = playerAt(state, seat)
  if (bankrupt) return ['bankrupt']
  const holds = { away: person.away, guarded, jailed, firstLap: rules.firstLap && !lapped, standIn: person.standIn }
  const statuses = Object.entries(holds).flatMap(([status, isSo]) => (isSo ? status : []))
  return person.bot ? [...statuses, `bot.${person.bot}`] : statuses
}
