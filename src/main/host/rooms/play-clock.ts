/** Counts minutes of play. It stands still while a game is paused, deserted or closed. */
export class PlayClock {
  private since: number | null = null

  constructor(private countedMs: number) {}

  get running(): boolean {
    return this.since !== null
  }

  get playedMs(): number {
    return Math.round(this.countedMs + (this.since === null ? 0 : performance.now() - this.since))
  }

  run(running: boolean): void {
    this.countedMs = this.playedMs
    this.since = running ? performance.now() : null
  }

  skip(ms: number): void {
    this.countedMs += ms
  }
}
