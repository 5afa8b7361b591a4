import { POLL_PATH } from '../../../protocol/limits'

const OPENING_MS = 3000
const TRIES = 3
const TRY_AGAIN_MS = 200

// Under the page's own referrer policy, some browsers would name no origin.
const REQUEST: RequestInit = { cache: 'no-store', referrerPolicy: 'same-origin' }

/** The address of a new line, or null if the host gives none. */
export async function openLine(host: string): Promise<string | null> {
  const url = `http://${host}${POLL_PATH}`
  const opening = new AbortController()
  setTimeout(() => opening.abort(), OPENING_MS)
  try {
    const response = await fetch(url, { ...REQUEST, method: 'POST', signal: opening.signal })
    return response.status === 201 ? `${url}/${await response.text()}` : null
  } catch {
    return null
  }
}

/** Messages over plain HTTP. They are numbered both ways, so a request that is cut can safely be made again. */
export class HttpLine {
  private readonly ending = new AbortController()
  private sending: Promise<unknown> = Promise.resolve()
  private sent = 0

  constructor(
    private readonly url: string,
    private readonly onMessage: (text: string) => void,
    private readonly onClose: () => void,
  ) {
    void this.listen()
  }

  send(body: string): void {
    this.sending = this.sending.then(() => this.call(this.sent++, { method: 'POST', body }))
  }

  close(): void {
    if (this.closed) return
    this.ending.abort()
    this.onClose()
  }

  private get closed(): boolean {
    return this.ending.signal.aborted
  }

  private async listen(): Promise<void> {
    let heard = 0
    while (!this.closed) {
      const messages = (await this.call(heard)).split('\n').slice(0, -1)
      heard += messages.length
      for (const text of messages) if (!this.closed) this.onMessage(text)
    }
  }

  private async call(number: number, init?: RequestInit): Promise<string> {
    for (let tries = 0; tries < TRIES && !this.closed; tries++) {
      try {
        const response = await fetch(`${this.url}?n=${number}`, { ...REQUEST, ...init, signal: this.ending.signal })
        if (!response.ok) break
        return await response.text()
      } catch {
        await new Promise((resolve) => setTimeout(resolve, tries * TRY_AGAIN_MS))
      }
    }
    this.close()
    return ''
  }
}
