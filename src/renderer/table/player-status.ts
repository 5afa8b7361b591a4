import type { Component } from 'vue'
import IconLap from '~icons/ph/flag-checkered-fill'
import IconOut from '~icons/ph/heart-break-fill'
import IconJail from '~icons/ph/lock-fill'
import IconBot from '~icons/ph/robot-fill'
import IconAway from '~icons/ph/wifi-slash-bold'
import { playerAt, type PublicView, type Seat } from '../../engine/state'
import type { PlayerView } from '../../protocol/room'
import { i18n } from '../i18n/i18n'

const { t } = i18n.global

/** What is worth knowing about a player besides their pops, the most pressing first. */
export function statusesOf({ state, rules }: PublicView, seat: Seat, person: PlayerView) {
  const { bankrupt, jailed, lapped } = playerAt(state, seat)
  const all: [key: string, icon: Component, holds: boolean][] = bankrupt
    ? [['bankrupt', IconOut, true]]
    : [
        ['away', IconAway, person.away],
        ['jailed', IconJail, jailed],
        ['firstLap', IconLap, rules.firstLap && !lapped],
        ['standIn', IconBot, person.standIn],
        [`bot.${person.bot}`, IconBot, person.bot !== null],
      ]
  return all.filter(([, , holds]) => holds).map(([key, icon]) => ({ key, icon, text: t(`table.status.${key}`) }))
}
