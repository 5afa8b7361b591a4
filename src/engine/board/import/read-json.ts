import { findNodeAtLocation, type Node, type ParseError, parseTree } from 'jsonc-parser'
import { checkBoard } from '../check/check-board'
import { type Path, type Problem, Unreadable, type Verdict } from '../check/problem'

const DEEPEST = 32

/** An opening brace or a list, also after comments. A table whose first name starts with a bracket is neither. */
export function looksLikeJson(text: string): boolean {
  const start = text.slice(0, 4096).replace(/^\s*\/\/.*$|\/\*[^]*?\*\//gm, '')
  return /^\s*(\{\s*(["'“”}]|\w+\s*:|$)|\[\s*[{["\]])/.test(start)
}

/** Hand-edited JSON may have comments and trailing commas. Each problem gets the line that it is on. */
export function readJson(text: string): Verdict {
  const root = parse(text)
  const verdict = checkBoard(valueOf(root, text, 0))
  const withLine = (problem: Problem) =>
    problem.path ? { ...problem, line: lineAt(text, nearestNode(root, problem.path).offset) } : problem
  return verdict.ok
    ? { ...verdict, warnings: verdict.warnings.map(withLine) }
    : { ok: false, problems: verdict.problems.map(withLine) }
}

function parse(text: string): Node {
  const errors: ParseError[] = []
  let root: Node | undefined
  try {
    root = parseTree(text, errors, { allowTrailingComma: true })
  } catch (error) {
    // Thousands of nested brackets overflow the parser's stack.
    if (!(error instanceof RangeError)) throw error
  }
  const [error] = errors
  if (error) {
    const offset = Math.min(error.offset, text.trimEnd().length - 1)
    const value = text.slice(offset, offset + 24).split('\n')[0] ?? ''
    throw new Unreadable({ cause: 'badJson', line: lineAt(text, offset), values: { value } })
  }
  if (!root) throw new Unreadable({ cause: 'notABoard' })
  return root
}

/** Unlike `JSON.parse`, this refuses what would silently mean something else than its writer thought. */
function valueOf(node: Node, text: string, depth: number): unknown {
  if (depth > DEEPEST) throw new Unreadable({ cause: 'notABoard' })
  const children = node.children ?? []
  if (node.type === 'array') return children.map((child) => valueOf(child, text, depth + 1))
  if (node.type === 'object') {
    const fields = new Map<string, unknown>()
    for (const { children: [key, value] = [], offset } of children) {
      const name = String(key?.value).trim().toLowerCase()
      if (fields.has(name)) {
        throw new Unreadable({ cause: 'repeatedKey', line: lineAt(text, offset), values: { value: name } })
      }
      fields.set(name, value && valueOf(value, text, depth + 1))
    }
    return Object.fromEntries(fields)
  }
  const written = text.slice(node.offset, node.offset + node.length)
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(written)) {
    throw new Unreadable({ cause: 'unclearNumber', line: lineAt(text, node.offset), values: { value: written } })
  }
  return node.value
}

function nearestNode(root: Node, path: Path): Node {
  return findNodeAtLocation(root, [...path]) ?? nearestNode(root, path.slice(0, -1))
}

function lineAt(text: string, offset: number): number {
  let line = 1
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++
  return line
}
