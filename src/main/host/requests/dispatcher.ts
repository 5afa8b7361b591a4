import { BUILD } from '../../../protocol/build'
import { type ClientMessage, type ClientMessageOf, clientMessageSchema } from '../../../protocol/client-messages'
import { LIMITS, PROTOCOL_VERSION } from '../../../protocol/limits'
import type { Log } from '../log-file'
import { sameSecret } from '../secrets'
import type { Connection, ConnectionEvents } from '../web/connection'
import { career } from './career'
import { crowd } from './crowd'
import { roomControl } from './room-control'
import { entering } from './entering'
import type { Answer, Handler, Handlers, HostParts } from './handler'
import { pictures } from './pictures'
import { playing } from './playing'
import { RequestQueue } from './request-queue'
import { league } from './league'
import { shows } from './shows'
import { sitting } from './sitting'
import { savesAndBoards } from './saves-and-boards'
import { importExport } from './import-export'

const MAX_DETAIL_LENGTH = 200
const LONG_WAIT_MS = 2000

const HANDLERS: Handlers = {
  ping: (_, { connection }) => void connection.send({ type: 'pong' }),
  ...entering,
  ...savesAndBoards,
  ...importExport,
  ...pictures,
  ...sitting,
  ...roomControl,
  ...playing,
  ...shows,
  ...league,
  ...career,
  ...crowd,
}

/** Checks each message, hands it to its handler and answers it. Those of one connection keep their order. */
export class Dispatcher implements ConnectionEvents {
  private readonly queues = new WeakMap<Connection, RequestQueue>()

  constructor(
    private readonly host: HostParts,
    private readonly options: { ownerSecret: string; discovery: boolean; log: Log },
  ) {}

  onMessage(connection: Connection, text: string | null): void {
    const queue = this.queueOf(connection)
    const message = readMessage(text)
    // A client that hears nothing at all during a long request takes its socket for dead.
    const isHeartbeat = 'type' in message && message.type === 'ping' && message.id === undefined
    if (isHeartbeat && queue.busyMs > LONG_WAIT_MS) connection.send({ type: 'pong' })
    else if (queue.length >= LIMITS.waitingRequests) connection.dismiss('tooFast')
    else queue.add(() => this.handle(connection, message))
  }

  /** In its turn as well, or a request that is under way could leave a dead connection in a room. */
  onClose(connection: Connection): void {
    this.queueOf(connection).add(() => this.forget(connection))
  }

  private queueOf(connection: Connection): RequestQueue {
    const queue = this.queues.get(connection) ?? new RequestQueue(this.options.log)
    this.queues.set(connection, queue)
    return queue
  }

  private handle(connection: Connection, message: ReturnType<typeof readMessage>): Promise<void> | void {
    if (this.host.saves.tasks.stopping) return
    if ('detail' in message) return connection.send({ type: 'refused', code: 'badMessage', ...message })
    if (message.type === 'hello') return this.greet(connection, message)
    const { id } = message
    if (!connection.role) return answer(connection, id, 'helloFirst')
    const fail = (error: unknown): void => {
      this.options.log(`Could not handle ${message.type}`, error)
      answer(connection, id, error instanceof Error && 'syscall' in error ? 'diskError' : 'hostError')
    }
    try {
      const result = (HANDLERS[message.type] as Handler<ClientMessage>)(message, { host: this.host, connection })
      if (result instanceof Promise) return result.then((refusal) => answer(connection, id, refusal), fail)
      answer(connection, id, result)
    } catch (error) {
      fail(error)
    }
  }

  private forget(connection: Connection): void {
    this.host.boardWatchers.delete(connection)
    const room = this.host.rooms.holding(connection)
    room?.change(() => room.release(connection))
    this.host.advertising.watchNearby(connection, false).catch((error) => this.options.log('Discovery failed', error))
  }

  private greet(connection: Connection, { id, protocol, owner }: ClientMessageOf<'hello'>): void {
    if (connection.role) return answer(connection, id, 'notNow')
    if (protocol !== PROTOCOL_VERSION) {
      const detail = `This host speaks protocol ${PROTOCOL_VERSION}`
      return connection.dismiss('otherVersion', { id, detail })
    }
    const isOwner = owner !== undefined && sameSecret(owner, this.options.ownerSecret)
    connection.role = isOwner ? 'owner' : 'guest'
    const { discovery } = this.options
    const firewall = isOwner ? this.host.firewall.view : undefined
    connection.send({ type: 'welcome', protocol, build: BUILD, owner: isOwner, discovery, firewall })
    answer(connection, id, undefined)
  }
}

function readMessage(text: string | null): ClientMessage | { id?: number; detail: string } {
  let json: unknown
  try {
    json = JSON.parse(text ?? '')
  } catch {
    return { detail: 'A message is JSON text' }
  }
  const { data, error } = clientMessageSchema.safeParse(json)
  if (data) return data
  const [issue] = error.issues
  const { id } = Object(json) as { id?: number }
  const detail = `${issue?.path.join('.') || 'message'}: ${issue?.message}`.slice(0, MAX_DETAIL_LENGTH)
  return { id: Number.isSafeInteger(id) ? id : undefined, detail }
}

function answer(connection: Connection, id: number | undefined, refusal: Answer): void {
  if (typeof refusal === 'string') connection.send({ type: 'refused', id, code: refusal })
  else if (refusal) connection.send({ type: 'refused', id, ...refusal })
  else if (id !== undefined) connection.send({ type: 'done', id })
}
