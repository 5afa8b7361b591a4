/** A browser's storage that never throws. What it blocks or has no room for is kept until the page is closed. */
export class LenientStorage {
  private readonly unstored = new Map<string, string>()

  /** A browser that blocks storage throws at the mere mention of it, so it is asked for at each use. */
  constructor(private readonly storage: () => Storage) {}

  /** Empty where there is nothing. */
  read(key: string): string {
    return this.unstored.get(key) ?? this.attempt((storage) => storage.getItem(key)) ?? ''
  }

  /** False if the text will not outlive the page. */
  write(key: string, text: string): boolean {
    try {
      this.storage().setItem(key, text)
      this.unstored.delete(key)
      return true
    } catch {
      this.unstored.set(key, text)
      return false
    }
  }

  remove(key: string): void {
    this.unstored.delete(key)
    this.attempt((storage) => storage.removeItem(key))
  }

  keys(): string[] {
    const list = (storage: Storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
    return [...this.unstored.keys(), ...(this.attempt(list) ?? [])]
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | null {
    try {
      return use(this.storage())
    } catch {
      return null
    }
  }
}
