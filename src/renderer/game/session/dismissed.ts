import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import * as z from 'zod'
import { useMatch } from './match-store'
import { useRoom } from './room-store'
import { readStored, writeStored } from './stored'

const KEY = 'k-popoly.dismissed'
const KEPT = 100

const storedSchema = z.object({ version: z.literal(1), notices: z.array(z.string()) })
const read = (): string[] => readStored(KEY, storedSchema)?.notices ?? []

/** The notices of this room and game that have been answered on this device, so that no reload brings one back. */
export const useDismissed = defineStore('dismissed', () => {
  const [room, match] = [useRoom(), useMatch()]
  const notices = shallowRef(read())
  const here = (notice: string): string => `${room.view?.id} ${match.info?.id} ${notice}`

  function store(all: string[]): void {
    notices.value = all.slice(-KEPT)
    writeStored(KEY, { version: 1, notices: notices.value })
  }

  /** Those that begin with `start` are news again. */
  function forget(start: string): void {
    const isMeant = (notice: string): boolean => notice.startsWith(here(start))
    if (notices.value.some(isMeant)) store(read().filter((notice) => !isMeant(notice)))
  }

  return {
    has: (notice: string) => notices.value.includes(here(notice)),
    add: (notice: string) => store([...read(), here(notice)]),
    forget,
  }
})
