import { createHash } from 'node:crypto'
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { LIMITS } from '../../../src/protocol/limits'
import { Client, openTable } from '../../support/client'
import { fillDisk, mendDisk } from '../../support/faulty-disk'
import { drawnJpeg, givePictures, PAINTS, sendPicture, withSegment } from '../../support/pictures'
import { gathering } from './gathering'
import { win } from './league/evenings'
import { runningHost, stopRefills } from './running-host'

const small = (number) => drawnJpeg(PAINTS.group(number), { side: 32, grain: 0 })
const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex')
const folderOf = (host) => join(host.dataDir, 'pictures')
const filesOf = (host) => readdirSync(folderOf(host)).filter((file) => file !== 'index.json')

async function groupsFor(screen) {
  await screen.must({ type: 'listPictures' })
  return screen.last.pictures.pictures.map(({ group }) => group)
}

/** The bytes, or the refusal. */
async function fetched(screen, hash) {
  let bytes = Buffer.alloc(0)
  do {
    const answer = await screen.request({ type: 'getPicture', hash, offset: bytes.length })
    if (answer !== 'done') return answer
    bytes = Buffer.concat([bytes, Buffer.from(screen.last.picture.data, 'base64')])
  } while (bytes.length < screen.last.picture.size)
  return bytes
}

test.each(['ws', 'http'])('a guest hears of a new picture and gets it in parts, over %s', async (transport) => {
  const host = await runningHost()
  const [owner] = await openTable(host.link, { guests: 0, start: false })
  const guest = await Client.connect({ host: host.link.host }, { transport })
  await guest.join({ code: owner.room.invite.code })
  await givePictures(host.link, ['Stray  KIDS'])

  const jpeg = drawnJpeg()
  expect(jpeg.length).toBeGreaterThan(LIMITS.messageBytes)
  const { pictures } = await guest.until(() => guest.last.pictures)
  expect(pictures).toEqual([{ group: 'stray kids', hash: hashOf(jpeg) }])
  expect(hashOf(await fetched(guest, hashOf(jpeg)))).toBe(hashOf(jpeg))
  expect(Math.max(...guest.received.map((message) => JSON.stringify(message).length))).toBeLessThan(LIMITS.messageBytes)
})

test('only the owner adds, and a guest gets only those of its room while it is there', async () => {
  const { host, owner, Ida } = await gathering({ start: false })
  await sendPicture(owner, 'BTS', small(1))
  await sendPicture(owner, 'My family', small(2))
  const stranger = await host.connect('stranger')

  expect(await groupsFor(owner)).toEqual(['bts', 'my family'])
  expect(await groupsFor(Ida)).toEqual(['bts'])
  expect(await fetched(Ida, hashOf(small(2)))).toBe('noSuchPicture')
  expect(JSON.stringify(Ida.received)).not.toContain('family')
  expect(await sendPicture(Ida, 'BTS', small(3))).toBe('notOwner')
  expect(await Ida.request({ type: 'removePicture', group: 'BTS' })).toBe('notOwner')
  expect(await stranger.request({ type: 'listPictures' })).toBe('notInRoom')
  expect(await fetched(stranger, hashOf(small(1)))).toBe('notInRoom')

  expect(await fetched(Ida, hashOf(small(1)))).toEqual(small(1))
  await owner.must({ type: 'configure', board: 'k-popoly-girl-groups' })
  expect(await fetched(Ida, hashOf(small(1)))).toBe('noSuchPicture')
  await Ida.must({ type: 'leave' })
  expect(await fetched(Ida, hashOf(small(1)))).toBe('notInRoom')
})

test('a room also gets the pictures in its seats’ albums', async () => {
  const { host, owner, Ida } = await gathering({ board: 'k-popoly-boy-groups' })
  await win(host, 'Ida')
  await owner.must({ type: 'backToLobby' })
  await owner.must({ type: 'configure', board: 'k-popoly-girl-groups' })
  await Ida.must({ type: 'showLeague' })
  await sendPicture(owner, Ida.last.league.fans[1].album[0].name, small(1))
  expect(await fetched(Ida, hashOf(small(1)))).toEqual(small(1))

  const other = await host.gather({ people: ['Bo'], board: 'k-popoly-girl-groups', start: false })
  await other.Bo.must({ type: 'showLeague' })
  expect(await fetched(other.Bo, hashOf(small(1)))).toBe('noSuchPicture')
})

test.each([
  ['an SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')],
  ['nothing', Buffer.alloc(0)],
  ['EXIF', withSegment(small(1), 0xe1, 'Exif\0\0Aarhus')],
  ['a comment', withSegment(small(1), 0xfe, 'Aarhus')],
  ['something after the end', Buffer.concat([small(1), Buffer.from('Aarhus')])],
  ['half a picture', small(1).subarray(0, -10)],
  ['too many pixels', drawnJpeg(PAINTS.white, { side: LIMITS.pictureSide + 8, grain: 0 })],
  ['too many bytes', drawnJpeg(PAINTS.noisy, { side: LIMITS.pictureSide, grain: 20 })],
])('the host refuses %s, and keeps the picture that it has', async (_, bytes) => {
  const { host, owner } = await gathering({ start: false })
  await sendPicture(owner, 'BTS', small(2))
  expect(await sendPicture(owner, 'BTS', bytes)).toBe('badPicture')
  expect(filesOf(host)).toEqual([`${hashOf(small(2))}.jpg`])
})

test('a file lasts through a restart, and goes with the last group that has it', async () => {
  const { host, owner: before } = await gathering({ start: false })
  for (const group of ['BTS', 'EXO']) await sendPicture(before, group, small(1))
  await host.restart()
  const owner = await host.connect('owner')
  await owner.must({ type: 'removePicture', group: 'exo' })
  expect(filesOf(host)).toEqual([`${hashOf(small(1))}.jpg`])
  await sendPicture(owner, 'bts', small(2))
  expect(filesOf(host)).toEqual([`${hashOf(small(2))}.jpg`])
  await owner.must({ type: 'removePicture', group: 'BTS' })
  expect([filesOf(host), await groupsFor(owner)]).toEqual([[], []])
})

test('a damaged file is not served, and an index that cannot be read is put aside with its pictures', async () => {
  const { host, owner } = await gathering({ start: false })
  await sendPicture(owner, 'BTS', small(1))
  writeFileSync(join(folderOf(host), filesOf(host)[0]), small(2))
  expect(await fetched(owner, hashOf(small(1)))).toBe('noSuchPicture')

  writeFileSync(join(folderOf(host), 'index.json'), '{"version":2}')
  await sendPicture(owner, 'EXO', small(3))
  expect(await groupsFor(owner)).toEqual(['exo'])
  const aside = readdirSync(host.dataDir).find((folder) => folder.startsWith('pictures-unreadable'))
  expect(readFileSync(join(host.dataDir, aside, `${hashOf(small(1))}.jpg`))).toEqual(small(2))
})

test('pictures whose index is gone are put aside, not deleted', async () => {
  const { host, owner } = await gathering({ start: false })
  await sendPicture(owner, 'BTS', small(1))
  rmSync(join(folderOf(host), 'index.json'))
  await sendPicture(owner, 'EXO', small(2))
  const aside = readdirSync(host.dataDir).find((folder) => folder.startsWith('pictures-unreadable'))
  expect(readdirSync(join(host.dataDir, aside))).toEqual([`${hashOf(small(1))}.jpg`])
})

test('a removed picture takes along the draft of it that a crash left', async () => {
  const { host, owner } = await gathering({ start: false })
  await sendPicture(owner, 'BTS', small(1))
  writeFileSync(join(folderOf(host), `${filesOf(host)[0]}.tmp-0123456789abcdef`), small(1))
  await owner.must({ type: 'removePicture', group: 'BTS' })
  expect(filesOf(host)).toEqual([])
})

test('on a full disk a refused picture leaves nothing, and the old one stays and can be removed', async () => {
  const { host, owner } = await gathering({ start: false, mayLog: /Could not handle setPicture/ })
  await sendPicture(owner, 'BTS', small(1))
  // There is room for one picture more, but then none for the index.
  fillDisk((path) => path.includes('index.json') && filesOf(host).some((file) => file.endsWith('.jpg')))
  onTestFinished(mendDisk)

  expect(await sendPicture(owner, 'BTS', small(2))).toBe('diskError')
  expect(await fetched(owner, hashOf(small(1)))).toEqual(small(1))
  await expect.poll(() => filesOf(host)).toEqual([`${hashOf(small(1))}.jpg`])
  await owner.must({ type: 'removePicture', group: 'BTS' })
  expect([filesOf(host), await groupsFor(owner)]).toEqual([[], []])
})

test('the first format of the index opens', async () => {
  const host = await runningHost()
  cpSync(join(import.meta.dirname, 'frozen', 'pictures-v1.json'), join(folderOf(host), 'index.json'))
  expect(await groupsFor(await host.owner())).toEqual(['bts'])
})

test('a guest cannot make the host send without end, and can still play', async () => {
  const { owner, Ida } = await gathering({ people: ['Ida', 'owner'] })
  await sendPicture(owner, 'BTS', small(1))
  stopRefills()
  const request = { type: 'getPicture', hash: hashOf(small(1)), offset: 0 }
  for (let count = 0; count < LIMITS.pictureRequestsPerMinute; count++) await Ida.must(request)
  expect(await Ida.request(request)).toBe('tooFast')
  expect(await owner.request(request)).toBe('done')
  expect(await Ida.play(0, { type: 'roll' })).toBe('done')
})
