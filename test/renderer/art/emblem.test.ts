// @vitest-environment happy-dom
import { expect, test } from 'vitest'
import { h, nextTick, render } from 'vue'
import { shippedBoards } from '../../../src/engine/board/shipped-boards'
import { designOf, emblemOf } from '../../../src/renderer/kit/art/emblem'
import { BACKDROPS, MOTIFS } from '../../../src/renderer/kit/art/emblem-parts'
import GroupFace from '../../../src/renderer/kit/art/GroupFace.vue'
import { pictureUrls } from '../../../src/renderer/kit/art/pictures'

const drawingOf = (name, colour = 'pink') => decodeURIComponent(emblemOf(name, colour).split(',')[1])

test.each(shippedBoards())('the groups of $id differ in backdrop or motif, and in motif within a set', ({ tiles }) => {
  const groups = tiles.filter(({ kind }) => kind === 'group').map((group) => ({ ...group, ...designOf(group.name) }))
  expect(new Set(groups.map(({ backdrop, motif }) => backdrop + motif)).size).toBe(22)
  expect(new Set(groups.map(({ colour, motif }) => colour + motif)).size).toBe(22)
  // The system's fonts differ, and the emblem's own capitals do not.
  expect(groups.filter(({ name }) => drawingOf(name).includes('<text'))).toEqual([])
})

test('a group keeps its emblem however its name is typed, and has its set’s colour', () => {
  expect(drawingOf(' bts ')).toBe(drawingOf('BTS'))
  expect(drawingOf('소녀시대'.normalize('NFD'))).toBe(drawingOf('소녀시대'))
  expect(drawingOf('BTS', '#123456')).toContain('fill="#123456"')
})

test('names that differ by a digit spread over all the backdrops and motifs', () => {
  const designs = Array.from({ length: 200 }, (_, number) => designOf(`Group ${number}`))
  expect(new Set(designs.map(({ backdrop }) => backdrop))).toEqual(new Set(Object.values(BACKDROPS)))
  expect(new Set(designs.map(({ motif }) => motif))).toEqual(new Set(Object.values(MOTIFS)))
})

test.each([
  ['', '♪'],
  ['💜', '💜'],
  ['소녀시대', '소녀시대'],
  ['\ud800\0é', 'É'],
  ['</text>&', '</TEXT>&'],
  ['Æ'.repeat(32), ''],
  ['투모로우바이투게더'.repeat(3), '투모로우바이투게더'.repeat(3)],
  ['👨‍👩‍👧‍👦'.repeat(4), '👨‍👩‍👧‍👦'.repeat(4)],
  ['엔 시 티 드 림 과 웨 이 션 브 이', '엔 시 티 드림 과 웨 이션 브 이'],
])('the name %j gets a whole emblem, where %j is text', (name, text) => {
  const drawing = drawingOf(name)
  expect(drawing).not.toMatch(/NaN|undefined|Infinity/)
  const codes = [...drawing.matchAll(/&#(\d+);/g)].map(([, code]) => Number(code))
  expect(String.fromCodePoint(...codes)).toBe(text)
})

test('a face is the emblem until a picture comes, and again if that is damaged or removed', async () => {
  const holder = document.createElement('div')
  render(h(GroupFace, { name: 'IVE', colour: 'lime' }), holder)
  const image = holder.querySelector('img')
  const shownAfter = async (change) => {
    change()
    await nextTick()
    return image.getAttribute('src')
  }
  const emblem = emblemOf('IVE', 'lime')
  expect(image.getAttribute('src')).toBe(emblem)
  expect(await shownAfter(() => pictureUrls.set('ive', { whole: 'blob:first' }))).toBe('blob:first')
  expect(await shownAfter(() => image.dispatchEvent(new Event('error')))).toBe(emblem)
  expect(await shownAfter(() => pictureUrls.set('ive', { whole: 'blob:second' }))).toBe('blob:second')
  expect(await shownAfter(() => pictureUrls.clear())).toBe(emblem)
})
