// The desktop as a user has it: real keys and a real window manager, through xdotool.
import { expect } from '@playwright/test'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'

export function canOpenScreen() {
  return ['Xvfb', 'openbox', 'xdotool'].every((tool) => spawnSync('sh', ['-c', `command -v ${tool}`]).status === 0)
}

/** A display for this process alone, so that no key goes to anyone's real desktop. Returns what closes it. */
export async function openScreen() {
  const settings = '-displayfd 1 -screen 0 1440x900x24 -nolisten tcp -noreset'.split(' ')
  const server = spawn('Xvfb', settings, { stdio: ['ignore', 'pipe', 'ignore'] })
  process.env.DISPLAY = `:${parseInt(await once(server.stdout, 'data'))}`
  delete process.env.WAYLAND_DISPLAY
  delete process.env.XDG_SESSION_TYPE
  const manager = spawn('openbox', ['--sm-disable', '--startup', 'echo ready'], { stdio: ['ignore', 'pipe', 'ignore'] })
  await once(manager.stdout, 'data')
  return () => [manager, server].forEach((child) => child.kill())
}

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
