import type { Board } from '../board'

/** One tile or card a line, so that the file is easy to edit by hand. */
export function boardToJson(board: Board): string {
  const fields = Object.entries(board).map(([key, value]) => {
    const written = Array.isArray(value) ? `[\n    ${value.map(oneLine).join(',\n    ')}\n  ]` : oneLine(value)
    return `  "${key}": ${written}`
  })
  return `{\n${fields.join(',\n')}\n}\n`
}

function oneLine(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const fields = Object.entries(value).map(([key, field]) => `"${key}": ${oneLine(field)}`)
  return `{${fields.join(', ')}}`
}
