/** What carries one client's messages: the part of a WebSocket that a connection uses, which an HTTP line also has. */
export interface Transport {
  /** The bytes that the client has yet to take. */
  readonly bufferedAmount: number
  send(message: Buffer, options: { binary: false }): void
  /** Asks for a `pong`. */
  ping(): void
  /** Hangs up after what has been sent. */
  close(code?: number, reason?: string): void
  terminate(): void
  on(event: 'message', listener: (data: Buffer, isBinary: boolean) => void): void
  on(event: 'ping' | 'pong' | 'error' | 'close', listener: () => void): void
}
