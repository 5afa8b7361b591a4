import { TokenBucket } from 'limiter'

/** Allows `count` at once, and `count` more in each interval. */
export function fullBucket(count: number, intervalMs: number): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: count, tokensPerInterval: count, interval: intervalMs })
  bucket.content = count
  return bucket
}

/** One bucket for each key. A key whose bucket has filled up again is forgotten. */
export class RateLimit {
  private readonly buckets = new Map<string, TokenBucket>()

  constructor(
    private readonly count: number,
    private readonly intervalMs: number,
  ) {}

  allows(key: string): boolean {
    for (const [known, bucket] of this.buckets) {
      bucket.drip()
      if (bucket.content >= this.count) this.buckets.delete(known)
    }
    return (this.buckets.get(key)?.content ?? this.count) >= 1
  }

  spend(key: string): void {
    const bucket = this.buckets.get(key) ?? fullBucket(this.count, this.intervalMs)
    this.buckets.set(key, bucket)
    bucket.tryRemoveTokens(1)
  }
}
