import { appendFileSync, mkdirSync } from 'node:fs'

/** Adds a line for each Playwright test to a file, from which `.ci/run` names the slow and the flaky at its end. */
export default class TimesReporter {
  onBegin(_config, suite) {
    this.suite = suite
  }

  onEnd() {
    const lines = (this.suite?.allTests() ?? [])
      .filter(({ results }) => results.length > 0)
      .map((test) => {
        const seconds = test.results.at(-1).duration / 1000
        return `${seconds}\t${test.outcome()}\t${test.titlePath().filter(Boolean).join(' › ')}\n`
      })
    mkdirSync('.cache', { recursive: true })
    appendFileSync('.cache/test-times.tsv', lines.join(''))
  }

  printsToStdio() {
    return false
  }
}
