import type { Problem } from '../check/problem'

export const MEGABYTE = 1024 * 1024
export const IMPORT_LIMITS = { fileMegabytes: 4, unpackedMegabytes: 10, rows: 2000, columns: 256, sheets: 20 } as const

const { fileMegabytes, rows, columns, sheets } = IMPORT_LIMITS

export const MAX_FILE_BYTES = fileMegabytes * MEGABYTE
export const FILE_TOO_LARGE: Problem = { cause: 'fileTooLarge', values: { max: fileMegabytes } }
export const TABLE_TOO_LARGE: Problem = { cause: 'tableTooLarge', values: { rows, columns, sheets } }
