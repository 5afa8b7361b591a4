import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, watch } from 'vue'
import type { Board } from '../../../../engine/board/board'
import { groupsOf } from '../../../../engine/board/groups'
import { shippedBoards } from '../../../../engine/board/shipped-boards'
import { nameKey } from '../../../../engine/league/name-key'
import { bareJpeg } from '../../../../protocol/bare-jpeg'
import { usePictures } from '../../../game/pictures/picture-store'
import { useOwnHost } from '../../../game/session/own-host'
import { useScreen } from '../../../game/session/screen'
import { contentHash, originals, usePictureChanges } from './changes'
import { cropped, decode, encode, type FileProblem, fitted } from './encode'
import { groupForFile } from './match-names'

interface Candidate {
  name: string
  jpeg: Uint8Array
  hash: string
  url: string
  /** Where it will go. */
  group: string | undefined
}

/** By `nameKey`, since a name that is there twice has one picture. */
function groupsOn(boards: Board[]) {
  const all = boards.flatMap((board) => groupsOf(board))
  return new Map(all.map(({ group }) => [nameKey(group.name), group]))
}

async function prepare(file: Blob): Promise<Uint8Array<ArrayBuffer> | FileProblem> {
  const picture = await decode(file)
  if (typeof picture === 'string') return picture
  const crop = fitted(picture)
  const jpeg = await encode(cropped(picture, crop))
  if (jpeg) originals.set(contentHash(jpeg), { file, crop })
  return jpeg ?? 'unreadable'
}

/** An exported picture stays as it is, so that the host knows it again. Any other that was put in the zip is a file like all. */
async function fromPack(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer> | FileProblem> {
  const bare = bareJpeg(bytes)
  return bare?.length === bytes.length ? bare : prepare(new Blob([bytes.slice()])).catch(() => 'unreadable')
}

/** The files that the owner has brought, until they are stored. */
export const useBatch = defineStore('pictureBatch', () => {
  const screen = useScreen()
  const host = useOwnHost()
  const pictures = usePictures()
  const changes = usePictureChanges()
  const candidates = ref<Candidate[]>([])
  const refused = ref<{ name: string; problem: FileProblem }[]>([])
  const unread = shallowReactive(new Set<File>())
  const saving = ref(false)

  /** The board's, and then those with a picture but no board any more, which could not be removed otherwise. */
  const groups = computed(() => {
    const here = groupsOn(screen.picturesOf ? [screen.picturesOf] : [])
    const anywhere = groupsOn([...shippedBoards(), ...host.boards])
    const strays = [...pictures.hashes.keys()].filter((key) => !here.has(key) && !anywhere.has(key))
    return [...here.values(), ...strays.map((name) => ({ name, colour: 'purple' }))]
  })
  const placedOn = (group: string) => candidates.value.find((candidate) => candidate.group === group)
  const unplaced = computed(() => candidates.value.filter(({ group }) => group === undefined))
  const placed = computed(() => candidates.value.filter(({ group }) => group !== undefined))
  const replacing = computed(() =>
    placed.value.filter(({ group = '', hash }) => (pictures.hashOf(group) ?? hash) !== hash),
  )

  function stage(name: string, jpeg: Uint8Array<ArrayBuffer> | FileProblem, group: string | undefined): void {
    if (typeof jpeg === 'string') return void refused.value.push({ name, problem: jpeg })
    const url = URL.createObjectURL(new Blob([jpeg], { type: 'image/jpeg' }))
    candidates.value.push({
      name,
      jpeg,
      hash: contentHash(jpeg),
      url,
      group: group && !placedOn(group) ? group : undefined,
    })
  }

  /** One file on a group is stored at once. Any others wait in the preview, matched by their names. */
  async function bring(files: File[], target?: string): Promise<void> {
    const onGroup = files.length === 1 ? target : undefined
    const isAlone = candidates.value.length + unread.size === 0
    const names = groups.value.map(({ name }) => name)
    if (isAlone) refused.value = []
    for (const file of files) unread.add(file)
    // An original comes before its "(1)".
    for (const file of [...files].sort((a, b) => a.name.length - b.name.length)) {
      const jpeg = unread.has(file) && (await prepare(file).catch(() => 'unreadable' as const))
      if (!unread.delete(file) || !jpeg) return
      if (onGroup && isAlone && typeof jpeg !== 'string') await changes.apply([[onGroup, jpeg]])
      else stage(file.name, jpeg, onGroup ?? groupForFile(file.name, names))
    }
  }

  /** The pictures that came with a board, by tile. They are stored at once, unless that would replace one. */
  async function bringWith(board: Board, byTile: Map<number, Uint8Array>): Promise<void> {
    const prepared = []
    for (const { tile, group } of groupsOf(board)) {
      const bytes = byTile.get(tile)
      if (bytes) prepared.push({ key: nameKey(group.name), jpeg: await fromPack(bytes) })
    }
    clear()
    screen.picturesOf = board
    for (const { name } of groups.value) {
      const found = prepared.find(({ key }) => key === nameKey(name))
      if (found) stage(name, found.jpeg, name)
    }
    if (replacing.value.length === 0) await store(false)
  }

  /** Puts the next picture on a group. What was placed there goes back among the rest. */
  function place(group: string): void {
    const [next] = unplaced.value
    const earlier = placedOn(group)
    if (earlier) earlier.group = undefined
    if (next) next.group = group
  }

  function pick(next: Candidate): void {
    candidates.value = [next, ...candidates.value.filter((other) => other !== next)]
  }

  async function store(replace: boolean): Promise<void> {
    const chosen = placed.value.filter((candidate) => replace || !replacing.value.includes(candidate))
    saving.value = true
    if (await changes.apply(chosen.map(({ group = '', jpeg }) => [group, jpeg]))) clear()
    saving.value = false
  }

  function clear(): void {
    for (const { url } of candidates.value) URL.revokeObjectURL(url)
    candidates.value = []
    unread.clear()
  }

  // A preview outlives its dialog, which may be opened next for another board.
  watch(groups, (shown) => {
    for (const each of screen.picturesOf ? placed.value : [])
      if (!shown.some(({ name }) => name === each.group)) each.group = undefined
  })

  const state = { candidates, refused, unread, saving, groups, placed, unplaced, replacing }
  return { ...state, placedOn, bring, bringWith, place, pick, store, clear }
})
