import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, join } from 'node:path'
import { ROOT } from './ensure-built.mjs'

const SPECIFIER = /(?:\bfrom |\bimport |\bimport\(|\burl\()['"]((?:@|~icons\/)?\w[\w.:/-]*)[^'"\s]*['"]/g
const COMMENT_LINE = /^\s*(\/\/|\/\*\*|\* ).*$/gm
const HEADING = `K-POPOLY is made with the packages, fonts and icons below, each under its own licence.
The desktop app also holds Electron and Chromium: see LICENSE.electron.txt and LICENSES.chromium.html beside it.`
/** No source names them: the bundler gives them to iconv-lite in place of Node's own. */
const BROWSER_STAND_INS = ['buffer', 'string_decoder']

const read = (...path) => readFileSync(join(...path), 'utf8')

function packageNamed(specifier) {
  const [first, second] = specifier.split('/')
  if (first === '~icons') return `@iconify-json/${second}`
  return first.startsWith('@') ? `${first}/${second}` : first
}

/** Read from the sources and not from the bundles, whose module lists leave out fonts, icons and workers. */
function importedPackages() {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((file) => /\.(ts|vue|css)$/.test(file))
  const specifiers = files.flatMap((file) =>
    Array.from(read(ROOT, 'src', file).replace(COMMENT_LINE, '').matchAll(SPECIFIER), (found) => found[1]),
  )
  return new Set(specifiers.map(packageNamed).filter((name) => name !== 'electron' && !isBuiltin(name)))
}

function folderOf(name, from) {
  const folder = join(from, 'node_modules', name)
  if (existsSync(join(folder, 'package.json'))) return folder
  if (dirname(from) === from) throw new Error(`The package ${name} is imported but not installed.`)
  return folderOf(name, dirname(from))
}

function licenceText(folder, manifest) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
  if (files.length > 0) return files.map((file) => read(folder, file).trim()).join('\n\n')
  // Icon sets, and a few small packages, name their licence and author without giving the text.
  const { author } = existsSync(join(folder, 'info.json')) ? JSON.parse(read(folder, 'info.json')) : manifest
  const holder = author?.name ?? author ?? `the authors of ${manifest.name}`
  if (manifest.license !== 'MIT') throw new Error(`${manifest.name} has no text for its licence, ${manifest.license}.`)
  return read(ROOT, 'LICENSE')
    .replace(/^Copyright.*$/m, `Copyright (c) ${holder}`)
    .trim()
}

/** The licence of every package that the sources import, and of all that those depend on. */
export function thirdPartyNotices() {
  const notices = new Map()
  function add(name, from) {
    const folder = folderOf(name, from)
    const manifest = JSON.parse(read(folder, 'package.json'))
    const title = `${name} ${manifest.version} (${manifest.license})`
    if (notices.has(title) || name.startsWith('@types/')) return
    notices.set(title, `${title}\n\n${licenceText(folder, manifest)}`)
    for (const dependency of Object.keys(manifest.dependencies ?? {})) add(dependency, folder)
  }
  for (const name of [...importedPackages(), ...BROWSER_STAND_INS]) add(name, ROOT)
  return `${[HEADING, ...[...notices.values()].sort()].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}
