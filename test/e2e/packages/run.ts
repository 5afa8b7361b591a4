import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

/** Runs a program in a folder, free of the settings of the npm script around the tests. Gives its output. */
export async function run(cwd, program, ...args) {
  const outer = /^(npm_(package|lifecycle|command|config_(local_prefix|loglevel))|INIT_CWD)/
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)))
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, maxBuffer: 64 * 1024 * 1024 })
  return stdout.trim()
}

export const SOURCE_OR_TEST = /\.([cm]?ts|vue|map)$|(^|\/)(src|tests?|scripts)(\/|\.js$)|\.(test|spec)\./
