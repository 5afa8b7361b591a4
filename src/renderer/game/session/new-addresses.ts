import { askForProof } from './ask-for-proof'

/** Anyone can advertise a room's id, so an address is `trusted` only by its proof or on the player's word. */
type Standing = 'asked' | 'doubted' | 'trusted' | 'dismissed'

/** The addresses, besides the known one, at which a joined room is said to be. */
export class NewAddresses {
  private readonly standings = new Map<string, Standing>()

  constructor(
    private readonly claimed: () => readonly string[],
    private readonly onChange: (standing: Standing | null) => void,
  ) {}

  /** Only these may be shown the key and the code. */
  get trusted(): string[] {
    return [...this.standings].flatMap(([address, standing]) => (standing === 'trusted' ? [address] : []))
  }

  /** The one to ask the player about. */
  get doubted(): string | null {
    return this.claimed().find((address) => this.standings.get(address) === 'doubted') ?? null
  }

  /** The room may yet turn out to be at one of them. */
  get anyLeft(): boolean {
    return this.trusted.length > 0 || this.claimed().some((address) => this.standings.get(address) !== 'dismissed')
  }

  askForProofs(room: string, key: string): void {
    for (const address of this.claimed()) if (!this.standings.has(address)) void this.ask(address, room, key)
  }

  settle(address: string, standing: Standing | null): void {
    if (standing) this.standings.set(address, standing)
    else this.standings.delete(address)
    this.onChange(standing)
  }

  /** The room has been found. A no from the player still holds, and answers that are on their way no longer count. */
  reset(): void {
    for (const [address, standing] of this.standings) if (standing !== 'dismissed') this.standings.delete(address)
  }

  private async ask(address: string, room: string, key: string): Promise<void> {
    this.standings.set(address, 'asked')
    const result = await askForProof(address, room, key)
    if (this.standings.get(address) !== 'asked') return
    this.settle(address, ({ proved: 'trusted', unproved: 'doubted', silent: null } as const)[result])
  }
}
