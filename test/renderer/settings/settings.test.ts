import { expect, test } from 'vitest'
import { readSettings } from '../../../src/renderer/kit/settings/settings'
import frozen from './frozen/settings-1.json'
import withAutoEnd from './frozen/settings-1-auto-end.json'
import withTv from './frozen/settings-1-tv.json'

test('settings that 1.0.0 stored are kept', () => {
  expect(readSettings(JSON.stringify(frozen))).toMatchObject(frozen)
})

test('one unreadable setting falls back alone, and an unreadable store gives the defaults', () => {
  expect(readSettings(JSON.stringify({ ...frozen, speed: 'warp' }))).toMatchObject({ ...frozen, speed: 'normal' })
  expect(readSettings('{"na')).toMatchObject({ language: null, speed: 'normal', name: '' })
})

test('solo play is classic until another preset that this app knows is chosen', () => {
  const presetIn = (more) => readSettings(JSON.stringify({ ...frozen, ...more })).soloPreset
  expect([{}, { soloPreset: 'party' }, { soloPreset: 'rave' }].map(presetIn)).toEqual(['classic', 'party', 'classic'])
})

test('older settings get full volume and the automatic layout, and so does a volume out of range', () => {
  expect(readSettings(JSON.stringify(frozen))).toMatchObject({ volume: 100, layout: 'auto' })
  expect(readSettings(JSON.stringify({ ...withTv, volume: 900 }))).toMatchObject({ ...withTv, volume: 100 })
  expect(readSettings(JSON.stringify(withTv))).toMatchObject(withTv)
})

test('turns end by hand until the player chooses otherwise', () => {
  expect(readSettings(JSON.stringify(frozen)).autoEnd).toBe(false)
  expect(readSettings(JSON.stringify(withAutoEnd))).toMatchObject(withAutoEnd)
})
