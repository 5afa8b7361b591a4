import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Board } from '../../../engine/board/board'
import type { ClientRequest } from '../../../protocol/client-messages'
import type { HostMessage, HostMessageOf, SaveSummary, Unreadable } from '../../../protocol/host-messages'
import type { Link } from '../../../protocol/links'
import type { NearbyRoom } from '../../../protocol/room-view'
import { type ConnectionEvent, type Failure, HostConnection } from './host-connection'
import { oneAtATime } from './one-at-a-time'
import type { HostFault } from './read-host-message'

/** The host inside the desktop app, or the one that served this page. Only its owner sees saves, boards and nearby games. */
export const useOwnHost = defineStore('ownHost', () => {
  const connection = shallowRef<HostConnection | null>(null)
  const connected = ref(false)
  const isOwner = ref(window.desktop !== undefined)
  const discovery = ref(false)
  const fault = ref<HostFault | null>(null)
  /** Those that the host last listed or found. */
  const saves = shallowRef<SaveSummary[]>([])
  const boards = shallowRef<Board[]>([])
  const unreadableBoards = shallowRef<Unreadable[]>([])
  const nearby = shallowRef<NearbyRoom[]>([])
  const inTurn = oneAtATime()

  function connect({ host, owner }: Link): void {
    connection.value?.close()
    isOwner.value = owner !== undefined
    connection.value = new HostConnection(() => [host], owner)
    connection.value.listen(hear)
  }

  function hear(event: ConnectionEvent): void {
    if (event.type === 'welcome') {
      // The benchmark times the launch to this mark.
      performance.mark('host-connected')
      connected.value = true
      fault.value = null
      isOwner.value = event.owner
      discovery.value = event.discovery
      if (event.owner) void listBoards()
    } else if (event.type === 'lost') {
      connected.value = false
      nearby.value = []
    } else if (event.type === 'fault') {
      if (!connected.value) fault.value = event.fault
    } else if (event.type === 'saves' || event.type === 'foundSaves') {
      saves.value = event.saves
    } else if (event.type === 'boards') {
      boards.value = event.boards
      unreadableBoards.value = event.unreadable
    } else if (event.type === 'nearby') {
      nearby.value = event.rooms
    }
  }

  async function request(message: ClientRequest): Promise<Failure | null> {
    return connection.value ? connection.value.request(message) : 'offline'
  }

  /** The messages of one type that a request is answered with. One at a time, since they do not name their request. */
  function fetch<Type extends HostMessage['type']>(message: ClientRequest, type: Type) {
    return inTurn(async (): Promise<HostMessageOf<Type>[] | Failure> => {
      const heard: HostMessageOf<Type>[] = []
      const stop = connection.value?.listen((event) => {
        if (event.type === type) heard.push(event as HostMessageOf<Type>)
      })
      const failure = await request(message)
      stop?.()
      return failure ?? heard
    })
  }

  const listBoards = () => request({ type: 'listBoards', watch: true })

  function watchNearby(on: boolean): void {
    if (!on) nearby.value = []
    void request({ type: 'watchNearby', on })
  }

  /** The addresses that a code can mean on this computer's networks. */
  async function locate(code: string): Promise<string[] | Failure> {
    const answer = await fetch({ type: 'locateCode', code }, 'located')
    return typeof answer === 'string' ? answer : answer.flatMap(({ hosts }) => hosts)
  }

  /** A room has a save for each of its games, and the host lists the newest first. */
  async function latestSaveOf(room: string): Promise<string | undefined> {
    const answer = await fetch({ type: 'listSaves', room }, 'saves')
    return typeof answer === 'string' ? undefined : answer[0]?.saves[0]?.file
  }

  return {
    connection,
    connected,
    isOwner,
    discovery,
    fault,
    saves,
    boards,
    unreadableBoards,
    nearby,
    connect,
    request,
    fetch,
    listBoards,
    watchNearby,
    locate,
    latestSaveOf,
  }
})
