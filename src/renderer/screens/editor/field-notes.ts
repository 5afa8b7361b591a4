import { describeCause } from '../../../engine/board/check/describe-problem'
import type { Path, Problem } from '../../../engine/board/check/problem'
import { useDraft } from './draft/draft-store'
import { useSaving } from './draft/saving'
import { problemWording } from './problem-wording'
import { fieldId } from './selection'

export interface Note {
  text: string
  refuses: boolean
}

/** The problems and warnings of a field, or of all the fields under a path. */
export function notesAt(path: Path): Note[] {
  const { warnings } = useDraft()
  const problems = [...useDraft().problems, ...useSaving().nameProblems]
  const here = (problem: Problem) => path.every((key, depth) => problem.path?.[depth] === key)
  const note = (refuses: boolean) => (problem: Problem) => ({ text: describeCause(problem, problemWording()), refuses })
  return [...problems.filter(here).map(note(true)), ...warnings.filter(here).map(note(false))]
}

/** Ties an input to the `FieldNotes` of `notesPath`. */
export function fieldAttributes(path: Path, notesPath = path) {
  const notes = notesAt(notesPath)
  return {
    id: fieldId(path),
    autocomplete: 'off',
    'aria-invalid': notes.some(({ refuses }) => refuses),
    'aria-describedby': notes.length > 0 ? `notes-${fieldId(notesPath)}` : undefined,
  }
}

export function typedIn(event: Event): string {
  return (event.target as HTMLInputElement).value
}
