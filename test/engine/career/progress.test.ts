import { expect, test } from 'vitest'
import { nextStage } from '../../../src/engine/career/progress'
import { STAGES } from '../../../src/engine/career/stages'

test('the career goes on at the first stage that is not won, and then at a star that is left', () => {
  const all = Object.fromEntries(STAGES.map(({ id, goals }) => [id, Object.keys(goals)]))
  const careers = [{}, { trainee: ['win'], 'practice-room': ['levels'] }, { ...all, debut: ['win'] }, all]
  expect(careers.map((stars) => nextStage(stars).id)).toEqual(['trainee', 'practice-room', 'debut', 'daesang'])
})
