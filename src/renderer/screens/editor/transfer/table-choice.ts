import { computed, markRaw, reactive, ref } from 'vue'
import { cellAt, columnLetters, filledColumns, type Table, type TableRow } from '../../../../engine/board/import/grid'
import { type Field, FIELDS } from '../../../../engine/board/import/headers'
import { type ReadGroup, readGroups } from '../../../../engine/board/import/read-groups'
import { guessGroups } from '../../../../engine/board/import/read-table'

const EXAMPLES = 2
const LONGEST_LABEL = 40

/** The columns and the groups that a person picks in a table, for `room` tiles. It starts at the best guess. */
export function useTableChoice(table: Table, room: number, pastedInto?: Field) {
  const guess = guessGroups(table, pastedInto)
  const columns = reactive({ ...guess.columns })
  const ticked = ref(new Set<number>())
  /** What has been typed in place of a faulty cell, by its row's index and its column. */
  const mends = reactive(new Map<string, string>())

  const mendKey = (index: number, field: Field) => `${index}/${columns[field]}`
  const mendOf = (index: number, field: Field) => mends.get(mendKey(index, field))

  /** A column is known by its header, or else by how it begins. */
  const columnOptions = filledColumns(table.rows).map((at) => {
    const cells = table.rows.map((row) => String(cellAt(row, at))).filter(Boolean)
    const label = String(cellAt(guess.header, at)) || `${cells.slice(0, EXAMPLES).join(', ')} …`
    return { value: at, label: `${columnLetters(at)}: ${label.slice(0, LONGEST_LABEL)}` }
  })

  const read = computed(() => readGroups({ ...guess, columns: { ...columns }, rows: table.rows }))
  const chosen = computed(() =>
    table.rows.flatMap((row, index) => {
      const group = read.value[index]
      return group && ticked.value.has(index) ? [{ index, ...mended(group, row, index) }] : []
    }),
  )
  const obstacle = computed(() => {
    if (FIELDS.every((field) => columns[field] === undefined)) return 'noColumn'
    if (chosen.value.length === 0) return 'noneTicked'
    if (chosen.value.length > room) return 'tooMany'
    return chosen.value.some(({ problems }) => problems.length > 0) ? 'faulty' : null
  })

  function mended(group: ReadGroup, { number }: TableRow, index: number): ReadGroup {
    return FIELDS.reduce(({ change, problems }, field) => {
      const typed = mendOf(index, field)
      if (typed === undefined) return { change, problems }
      const [again] = readGroups({ columns: { [field]: 0 }, rows: [{ number, cells: [typed] }] })
      return {
        change: { ...change, ...again?.change },
        problems: [...problems.filter(({ path }) => path?.[0] !== field), ...(again?.problems ?? [])],
      }
    }, group)
  }

  /** A list of idols names each group many times, so where there is a choice each name is taken once. */
  function tickFirst(): void {
    const names = guess.rows.map((row) => String(cellAt(row, columns.name)))
    const choosy = guess.rows.length > room && columns.name !== undefined
    const rows = guess.rows.filter((_, at) => !choosy || names.indexOf(names[at] ?? '') === at)
    ticked.value = new Set(rows.slice(0, room).map((row) => table.rows.indexOf(row)))
  }

  function toggle(index: number): void {
    if (!ticked.value.delete(index)) ticked.value.add(index)
  }

  tickFirst()
  return reactive({
    guess: markRaw(guess),
    columns,
    columnOptions,
    ticked,
    chosen,
    obstacle,
    mendOf,
    mend: (index: number, field: Field, typed: string) => void mends.set(mendKey(index, field), typed),
    tickFirst,
    toggle,
  })
}

export type TableChoice = ReturnType<typeof useTableChoice>
