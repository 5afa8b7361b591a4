import { expect, test } from 'vitest'
import { groupForFile } from '../../../src/renderer/screens/editor/pictures/match-names'

const GROUPS = [
  'Stray Kids',
  '(G)I-DLE',
  'f(x)',
  'Rosé',
  'NCT',
  'NCT 127',
  '소녀시대',
  'Søs',
  'Top (1)',
  'Top',
  '💜',
  'A+',
  'A-',
]

test.each([
  ['STRAY_KIDS.JPG', 'Stray Kids'],
  ['straykids (1).jpeg', 'Stray Kids'],
  ['Stray Kids - Kopi (2).jpg.webp', 'Stray Kids'],
  ['gidle.png', '(G)I-DLE'],
  ['f(x)(3).gif', 'f(x)'],
  ['rose.avif', 'Rosé'],
  ['Rosé.jpg'.normalize('NFD'), 'Rosé'],
  ['소녀시대.jpg'.normalize('NFD'), '소녀시대'],
  ['sos.jpg', 'Søs'],
  ['nct127.jpg', 'NCT 127'],
  ['NCT (127).jpg', 'NCT'],
  ['top (1).jpg', 'Top (1)'],
  ['top (2).jpg', 'Top'],
  ['💜.png', '💜'],
  ['a+.png', 'A+'],
  ['Stray Kids 2.jpg', 'Stray Kids'],
  ['2024_stray-kids_wallpaper.jpg', 'Stray Kids'],
  ['NCT 127 on tour.jpg', 'NCT 127'],
  ['Rosé live.jpg'.normalize('NFD'), 'Rosé'],
  ['rose and nct.jpg', undefined],
  ['desktop 2.jpg', undefined],
  ['a.png', undefined],
  ['!!.png', undefined],
  ['IMG_0127.jpg', undefined],
])('%s is a picture of %s', (file, group) => {
  expect(groupForFile(file, GROUPS)).toBe(group)
})
