import { watchEffect } from 'vue'
import IconBot from '~icons/ph/robot-fill'
import type { StandInReport } from '../../../protocol/room-view'
import { listText, popsText, tileName } from '../../kit/i18n/wording'
import { useDismissed } from '../session/dismissed'
import { useMatch } from '../session/match-store'
import { type Person, usePeople } from '../seats/people'
import type { Banner, Sentence } from './banner'

/** That a bot plays for someone at this screen, and once they are back, what it did. */
export function useStandInBanners(): () => Banner[] {
  const match = useMatch()
  const people = usePeople()
  const dismissed = useDismissed()

  // A later stand-in may do just what the last one did.
  watchEffect(() => people.mine.forEach(({ id, standInReport }) => standInReport || dismissed.forget(`report ${id}`)))

  function standingIn({ id, name }: Person): Banner[] {
    // That standstill's own banner asks whether they are here.
    if (people.standstill?.reason === 'unattended') return []
    const kind = people.standstill ? 'standInWaits' : 'standIn'
    const actions = { back: () => people.standIn(id, false) }
    return [{ kind, icon: IconBot, about: id, words: { name }, urgent: true, actions }]
  }

  function account({ id, name, seat, standInReport: report }: Person): Banner[] {
    const edition = `report ${id} ${JSON.stringify(report)}`
    if (!report || dismissed.has(edition)) return []
    const { pops = 0, advance = 0 } = match.latest?.state.players[seat] ?? {}
    const more = [...deeds(report), { text: 'report.now', words: { pops: popsText(pops) } }]
    if (advance > 0) more.push({ text: 'report.advance', words: { pops: popsText(advance) } })
    const words = { name, turns: String(report.turns) }
    const actions = { ok: () => dismissed.add(edition) }
    return [{ kind: 'standInReport', icon: IconBot, about: id, words, count: report.turns, more, actions }]
  }

  function deeds({ bought, levels, spent, found, raised }: StandInReport): Sentence[] {
    const groups = bought.flatMap((tile) => match.info?.board.tiles[tile] ?? []).map(tileName)
    const said: Sentence[] = []
    if (groups.length > 0) said.push({ text: 'report.bought', words: { groups: listText(groups) } })
    if (levels > 0) said.push({ text: 'report.built', words: { levels: String(levels) }, count: levels })
    if (spent > 0) said.push({ text: 'report.spent', words: { spent: popsText(spent), found: popsText(found) } })
    if (raised > 0) said.push({ text: 'report.raised', words: { raised: popsText(raised) } })
    return said.length > 0 ? said : [{ text: 'report.spentNothing' }]
  }

  return () => people.mine.flatMap((person) => (person.standIn ? standingIn(person) : account(person)))
}
