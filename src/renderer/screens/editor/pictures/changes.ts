import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { defineStore } from 'pinia'
import { computed, shallowReactive } from 'vue'
import { LIMITS } from '../../../../protocol/limits'
import { usePictures } from '../../../game/pictures/picture-store'
import { encodePart } from '../../../game/session/file-parts'
import type { Failure } from '../../../game/session/host-connection'
import { oneAtATime } from '../../../game/session/one-at-a-time'
import { useOwnHost } from '../../../game/session/own-host'
import { showFailure } from '../../../game/session/show-failure'
import type { Crop } from './encode'

/** A group's name, and its JPEG or none. */
type Change = [group: string, jpeg: Uint8Array | null]

export const contentHash = (jpeg: Uint8Array): string => bytesToHex(sha256(jpeg))

/** By a stored picture's hash, the file that it was cut from. It never leaves this page. */
export const originals = new Map<string, { file: Blob; crop: Crop }>()

/** Changes the host's pictures. The host keeps no picture that is replaced, so this page does, for undo. */
export const usePictureChanges = defineStore('pictureChanges', () => {
  const host = useOwnHost()
  const pictures = usePictures()
  const past = shallowReactive<Change[][]>([])
  /** The host takes one file at a time. */
  const inTurn = oneAtATime()

  async function send([group, jpeg]: Change): Promise<Failure | null> {
    if (!jpeg) return host.request({ type: 'removePicture', group })
    for (let offset = 0; offset < jpeg.length; offset += LIMITS.filePartBytes) {
      const data = encodePart(jpeg.subarray(offset, offset + LIMITS.filePartBytes))
      const failure = await host.request({ type: 'setPicture', group, size: jpeg.length, offset, data })
      if (failure) return failure
    }
    return null
  }

  /** One step to undo, also if only some of it got through. */
  async function apply(changes: Change[]): Promise<Failure | null> {
    const step: Change[] = []
    for (const change of changes) {
      const before = await pictures.bytesOf(change[0])
      if (typeof before === 'string') return before
      const failure = await send(change)
      if (failure) return failure
      if (step.push([change[0], before]) === 1) past.push(step)
    }
    return null
  }

  async function undo(): Promise<Failure | null> {
    for (const change of past.at(-1) ?? []) {
      const failure = await send(change)
      if (failure) return failure
    }
    past.pop()
    return null
  }

  return {
    canUndo: computed(() => past.length > 0),
    /** False if it failed, which the owner has been told. */
    apply: async (changes: Change[]) => !showFailure(await inTurn(() => apply(changes))),
    undo: () => inTurn(undo).then(showFailure),
  }
})
