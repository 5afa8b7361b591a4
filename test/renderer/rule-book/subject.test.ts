// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { beforeEach, expect, test, vi } from 'vitest'
import { standardBoard } from '../../../src/engine/board/standard-board'
import { CLASSIC_RULES, PRESETS } from '../../../src/engine/house-rules'
import RuleBook from '../../../src/renderer/game/rule-book/RuleBook.vue'
import RuleBookDialog from '../../../src/renderer/game/rule-book/RuleBookDialog.vue'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'

const { chosen, room, match, ownHost } = vi.hoisted(() => ({ chosen: {}, room: {}, match: {}, ownHost: {} }))
vi.mock('../../../src/renderer/kit/settings/settings', () => ({ useSettings: () => ({ chosen }) }))
vi.mock('../../../src/renderer/game/session/room-store', () => ({ useRoom: () => room }))
vi.mock('../../../src/renderer/game/session/match-store', () => ({ useMatch: () => match }))
vi.mock('../../../src/renderer/game/session/own-host', () => ({ useOwnHost: () => ownHost }))
vi.mock('../../../src/renderer/game/session/screen', () => ({ useScreen: () => ({ dialog: 'ruleBook' }) }))

const STANDARD = standardBoard()
const OURS = { ...STANDARD, id: 'ours', name: 'Ours' }

function opened() {
  const stubs = { RuleBook: true, AppDialog: { template: '<div><slot /></div>' } }
  const dialog = mount(RuleBookDialog, { global: { plugins: [i18n], stubs } })
  const { board, rules } = dialog.getComponent(RuleBook).props()
  return { board: board.id, rules, comesLater: dialog.find('p').exists() }
}

beforeEach(() => {
  Object.assign(chosen, { soloBoard: 'ours', soloPreset: 'mogul' })
  Object.assign(ownHost, { isOwner: true, boards: [OURS] })
  room.view = match.info = null
})

test.each([
  ['ours', 'ours'],
  ['k-popoly-girl-groups', 'k-popoly-girl-groups'],
  ['deleted', STANDARD.id],
])('on the start screen it has the chosen preset, and for the board %s it has %s', (soloBoard, board) => {
  chosen.soloBoard = soloBoard
  expect(opened()).toEqual({ board, rules: PRESETS.mogul, comesLater: false })
})

test('a guest’s start screen has no choices, and so the classic game', () => {
  ownHost.isOwner = false
  expect(opened()).toEqual({ board: STANDARD.id, rules: CLASSIC_RULES, comesLater: false })
})

test('in a lobby it has the room’s choices, and a guest is told that the host’s own board comes later', () => {
  room.view = { board: { id: 'ours', name: 'Ours' }, rules: PRESETS.party, hosting: true }
  expect(opened()).toEqual({ board: 'ours', rules: PRESETS.party, comesLater: false })
  room.view.hosting = false
  expect(opened()).toEqual({ board: STANDARD.id, rules: PRESETS.party, comesLater: true })
})

test('in a game it has that game’s', () => {
  match.info = { board: OURS, rules: PRESETS.quick }
  chosen.soloBoard = STANDARD.id
  expect(opened()).toEqual({ board: 'ours', rules: PRESETS.quick, comesLater: false })
})
