import { isUtf8 } from 'node:buffer'
import { EventEmitter } from 'node:events'
import type { ServerResponse } from 'node:http'
import type { Transport } from './transport'

const NEWLINE = Buffer.from('\n')
const NORMAL_CLOSE = 1000

/** How long a client has to ask again after its poll was cut. A page that was closed never does. */
const POLL_AGAIN_MS = 2000

/**
 * One client's messages over plain HTTP. Both ways they are numbered from 0, and the host keeps each of its own until
 * a poll asks for a later one, so a request that is cut can be made again.
 */
export class HttpLine extends EventEmitter implements Transport {
  bufferedAmount = 0
  ended = false
  private readonly unconfirmed: Buffer[] = []
  private confirmed = 0
  private received = 0
  /** The latest poll, which may be waiting or still being written. */
  private poll: ServerResponse | null = null
  private pinged = false
  private closeCode: number | null = null
  private answering: NodeJS.Immediate | undefined
  private abandoned: NodeJS.Timeout | undefined

  send(message: Buffer): void {
    if (this.ended) return
    this.unconfirmed.push(message)
    this.bufferedAmount += message.length
    this.answerSoon()
  }

  ping(): void {
    this.pinged = true
    this.answerSoon()
  }

  close(code = NORMAL_CLOSE): void {
    this.closeCode ??= code
    this.answerSoon()
  }

  fail(code: number): void {
    this.close(code)
    this.emit('error')
  }

  terminate(): void {
    if (this.ended) return
    this.ended = true
    clearTimeout(this.abandoned)
    this.cutPoll()
    // As from a socket, the news comes after whatever the host is in the middle of.
    process.nextTick(() => this.emit('close'))
  }

  /** Takes the client's message with that number, unless it has it already. False if one before it is missing. */
  receive(number: number, message: Buffer): boolean {
    if (number !== this.received) {
      this.emit('ping')
      return number < this.received
    }
    this.received++
    this.emit('message', message, !isUtf8(message))
    return true
  }

  /** Answers with the messages from that number on, once there are any. False if the number is not one that is due. */
  wait(from: number, poll: ServerResponse): boolean {
    const taken = from - this.confirmed
    // A poll that takes nothing counts against the rate. One that does is the host's own doing.
    if (this.pinged || taken <= 0 || taken > this.unconfirmed.length) this.emit('pong')
    if (this.ended || taken < 0 || taken > this.unconfirmed.length) return false
    this.pinged = false
    this.confirmed = from
    for (const message of this.unconfirmed.splice(0, taken)) this.bufferedAmount -= message.length
    this.hold(poll)
    if (this.unconfirmed.length > 0 || this.closeCode) this.answerSoon()
    return true
  }

  private hold(poll: ServerResponse): void {
    this.cutPoll()
    clearTimeout(this.abandoned)
    this.poll = poll.setTimeout(0)
    poll.once('close', () => {
      if (this.poll !== poll) return
      this.poll = null
      if (!poll.writableFinished) this.abandoned = setTimeout(() => this.terminate(), POLL_AGAIN_MS)
    })
  }

  /** With one poll at a time, a client that does not read holds one copy of its backlog at most. */
  private cutPoll(): void {
    if (this.poll && !this.poll.writableFinished) this.poll.destroy()
    this.poll = null
  }

  /** All that one request causes goes in one answer. */
  private answerSoon(): void {
    this.answering ??= setImmediate(() => {
      this.answering = undefined
      if (this.poll && !this.poll.writableEnded) this.answer(this.poll)
    })
  }

  private answer(poll: ServerResponse): void {
    if (this.closeCode && this.unconfirmed.length === 0) {
      this.poll = null
      poll.statusCode = 410
      poll.end(String(this.closeCode))
      this.terminate()
    } else {
      poll.end(Buffer.concat(this.unconfirmed.flatMap((message) => [message, NEWLINE])))
    }
  }
}
