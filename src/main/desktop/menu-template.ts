import type { MenuItemConstructorOptions as Item } from 'electron'
import type { MenuAction } from '../../protocol/desktop-bridge'
import type { Texts } from './texts'

export interface MenuHandlers {
  tellPage(action: MenuAction): void
  showDataFolder(): void
  showAbout(): void
}

export interface MenuState {
  texts: Texts
  inGame: boolean
  mac: boolean
}

const LINE: Item = { type: 'separator' }

function roles(texts: Texts, ...names: (Item['role'] & keyof Texts)[]): Item[] {
  return names.map((role) => ({ role, label: texts[role] }))
}

export function editItems(texts: Texts): Item[] {
  return [...roles(texts, 'undo', 'redo'), LINE, ...roles(texts, 'cut', 'copy', 'paste', 'selectAll')]
}

export function menuTemplate({ texts, inGame, mac }: MenuState, handlers: MenuHandlers): Item[] {
  const action = (id: MenuAction, more: Item): Item => ({
    id,
    label: texts[id],
    click: () => handlers.tellPage(id),
    ...more,
  })
  const settings = action('settings', { accelerator: 'CmdOrCtrl+,' })
  const about: Item = { label: texts.about, click: handlers.showAbout }
  const quit: Item = { role: 'quit', label: texts.quit }
  const dataFolder: Item = { label: texts.dataFolder, click: handlers.showDataFolder }
  const game = [
    action('ruleBook', { accelerator: 'F1' }),
    action('boards', { accelerator: 'CmdOrCtrl+B', enabled: !inGame }),
    action('openRecord', { accelerator: 'CmdOrCtrl+O', enabled: !inGame }),
    LINE,
    action('leave', { enabled: inGame }),
  ]
  const edit: Item = { label: texts.edit, submenu: editItems(texts) }
  const view: Item = {
    label: texts.view,
    submenu: [...roles(texts, 'togglefullscreen'), LINE, ...roles(texts, 'zoomIn', 'zoomOut', 'resetZoom')],
  }

  if (!mac) {
    return [
      { label: texts.game, submenu: [...game, LINE, settings, LINE, quit] },
      edit,
      view,
      { label: texts.help, submenu: [dataFolder, about] },
    ]
  }
  const hiding = roles(texts, 'hide', 'hideOthers', 'unhide')
  return [
    { label: 'K-POPOLY', submenu: [about, LINE, settings, LINE, ...hiding, LINE, quit] },
    { label: texts.game, submenu: game },
    edit,
    view,
    { role: 'window', label: texts.window, submenu: roles(texts, 'minimize', 'close') },
    { role: 'help', label: texts.help, submenu: [dataFolder] },
  ]
}
