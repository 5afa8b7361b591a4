export type SoundName =
  | 'dice'
  | 'hop'
  | 'coin'
  | 'pay'
  | 'buy'
  | 'build'
  | 'card'
  | 'jail'
  | 'free'
  | 'pot'
  | 'lap'
  | 'yourTurn'
  | 'win'
  | 'bankrupt'
  | 'reaction'
  | 'join'
  | 'tick'

export function playSound(name: SoundName): void {
  void name
}
