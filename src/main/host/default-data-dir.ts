import envPaths from 'env-paths'

/** The desktop app and the command line share it, so each sees the other's games and boards. */
export function defaultDataDir(): string {
  return envPaths('k-popoly', { suffix: '' }).data
}
