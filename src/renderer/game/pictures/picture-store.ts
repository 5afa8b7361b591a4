import { concatBytes } from '@noble/hashes/utils.js'
import { promiseTimeout } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch, watchEffect } from 'vue'
import { nameKey } from '../../../engine/league/name-key'
import { bareJpeg } from '../../../protocol/bare-jpeg'
import type { HostMessageOf } from '../../../protocol/host-messages'
import { LIMITS } from '../../../protocol/limits'
import { type PictureUrls, pictureUrls, wantedPictures } from '../../kit/art/pictures'
import { decodePart } from '../session/file-parts'
import type { ConnectionEvent, Failure } from '../session/host-connection'
import { oneAtATime } from '../session/one-at-a-time'
import { useOwnHost } from '../session/own-host'
import { useRoom } from '../session/room-store'
import { thumbnailOf } from './thumbnail'

/** Leaves the line, and most of a connection's allowance, to the game. */
const BETWEEN_PARTS_MS = 25
const TRY_AGAIN_MS = 3000

async function urlsOf(jpeg: Uint8Array<ArrayBuffer>): Promise<PictureUrls> {
  const whole = new Blob([jpeg], { type: 'image/jpeg' })
  // One that cannot be decoded fails again where it is shown, and gives way to the emblem there.
  const small = await thumbnailOf(whole).catch(() => null)
  return { whole: URL.createObjectURL(whole), small: URL.createObjectURL(small ?? whole) }
}

/** Fetches the pictures that screens ask `pictureOf` for: a guest's from the room, and the owner's from its own host. */
export const usePictures = defineStore('pictures', () => {
  const ownHost = useOwnHost()
  const room = useRoom()
  const isGuest = computed(() => room.view?.hosting === false)
  const source = computed(() => (isGuest.value ? room : ownHost.isOwner ? ownHost : null))
  /** By `nameKey`, each picture's hash. */
  const hashes = shallowRef(new Map<string, string>())
  /** By hash. Null for one that is damaged. */
  const arrived = shallowReactive(new Map<string, { jpeg: Uint8Array<ArrayBuffer>; urls: PictureUrls } | null>())
  let part: HostMessageOf<'picture'> | undefined
  const inTurn = oneAtATime()

  const list = () => source.value?.connected && source.value.request({ type: 'listPictures' })

  function hear(event: ConnectionEvent): void {
    if (event.type === 'picture') part = event
    // A room's albums are news with its league.
    if (event.type === 'league' && isGuest.value) void list()
    if (event.type === 'pictures') follow(event.pictures)
  }

  function follow(pictures: HostMessageOf<'pictures'>['pictures']): void {
    hashes.value = new Map(pictures.map(({ group, hash }) => [group, hash]))
    for (const [hash, picture] of arrived) {
      if (picture && pictures.some((listed) => listed.hash === hash)) continue
      if (picture) Object.values(picture.urls).forEach((url) => URL.revokeObjectURL(url))
      arrived.delete(hash)
    }
  }

  async function download(hash: string): Promise<Failure | null> {
    let bytes = new Uint8Array()
    for (let offset = 0; offset < LIMITS.pictureBytes; offset += LIMITS.filePartBytes) {
      await promiseTimeout(BETWEEN_PARTS_MS)
      const failure = source.value ? await source.value.request({ type: 'getPicture', hash, offset }) : 'offline'
      if (failure === 'offline' || failure === 'tooFast') return failure
      if (failure || part?.hash !== hash) break
      bytes = concatBytes(bytes, decodePart(part.data))
      if (bytes.length >= part.size) break
    }
    const jpeg = bareJpeg(bytes)
    arrived.set(hash, jpeg && { jpeg, urls: await urlsOf(jpeg) })
    return null
  }

  const load = (hash: string) => inTurn(() => (arrived.has(hash) ? null : download(hash)))
  const hashOf = (groupName: string) => hashes.value.get(nameKey(groupName))

  /** Null if the group has no picture, or a damaged one. */
  async function bytesOf(groupName: string): Promise<Uint8Array<ArrayBuffer> | Failure | null> {
    const hash = hashOf(groupName)
    return hash ? ((await load(hash)) ?? arrived.get(hash)?.jpeg ?? null) : null
  }

  room.onMessage((message) => isGuest.value && hear(message))
  watchEffect((onCleanup) => {
    if (ownHost.connection) onCleanup(ownHost.connection.listen((event) => isGuest.value || hear(event)))
  })
  watch(isGuest, () => follow([]))
  watch([source, () => source.value?.connected, () => room.view?.board.id, () => room.view?.phase], list)

  const missing = computed(
    () => [...hashes.value].find(([group, hash]) => wantedPictures.has(group) && !arrived.has(hash))?.[1],
  )
  watch([missing, () => source.value?.connected], async ([hash]) => {
    while (hash && hash === missing.value && source.value?.connected && (await load(hash)))
      await promiseTimeout(TRY_AGAIN_MS)
  })

  watchEffect(() => {
    for (const group of new Set([...pictureUrls.keys(), ...hashes.value.keys()])) {
      const urls = arrived.get(hashes.value.get(group) ?? '')?.urls
      if (urls) pictureUrls.set(group, urls)
      else pictureUrls.delete(group)
    }
  })

  return { hashes, hashOf, bytesOf }
})
