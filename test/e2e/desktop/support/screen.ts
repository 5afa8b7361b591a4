// The desktop as a user has it: real keys and a real window manager, through xdotool.
import { expect } from '@playwright/test'
import { spawnSync } from 'node:child_process'

export const isInstalled = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0

export function xdotool(...args) {
  return spawnSync('xdotool', args.map(String), { encoding: 'utf8', timeout: 20_000 }).stdout.trim()
}

/** The ids of a process's windows and dialogs that are on the screen. */
export function windowsOf({ pid }) {
  return xdotool('search', '--all', '--onlyvisible', '--pid', pid, '--name', '.').split('\n').filter(Boolean)
}

export async function press(window, ...keys) {
  await expect.poll(() => xdotool('windowactivate', window, 'getactivewindow')).toBe(window)
  xdotool('key', ...keys)
}

export function sizeOf(window) {
  const [, width, height] = /Geometry: (\d+)x(\d+)/.exec(xdotool('getwindowgeometry', window))
  return { width: Number(width), height: Number(height) }
}

/** Waits for the one native dialog over the app's window. */
export async function dialogOf(app) {
  const dialogs = () => windowsOf(app.child).filter((window) => window !== app.window)
  await expect.poll(dialogs).toHaveLength(1)
  return dialogs()[0]
}
