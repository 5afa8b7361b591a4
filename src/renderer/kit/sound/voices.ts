/** One note or one burst of noise. Times are in seconds from the start of its cue. */
export interface Note {
  at: number
  length: number
  wave: 'sine' | 'triangle' | 'square' | 'noise'
  /** The pitch, or for noise the middle of its band. */
  hertz: number
  slideTo?: number
  volume: number
  /** Seconds to reach full volume, where the note should swell rather than strike. */
  swell?: number
}

const MIDDLE_C = 261.63
const pitch = (semitones: number): number => MIDDLE_C * 2 ** (semitones / 12)

export function bell(at: number, semitones: number, length = 0.3, volume = 0.3): Note[] {
  return [
    { at, length, wave: 'sine', hertz: pitch(semitones), volume },
    { at, length: length / 3, wave: 'sine', hertz: pitch(semitones) * 3, volume: volume / 5 },
  ]
}

export function pluck(at: number, semitones: number, length = 0.2, volume = 0.3): Note[] {
  return [
    { at, length, wave: 'triangle', hertz: pitch(semitones), volume },
    { at, length: length * 0.7, wave: 'square', hertz: pitch(semitones) * 1.004, volume: volume / 8 },
  ]
}

export function slide(at: number, from: number, to: number, length: number, volume = 0.3): Note {
  return { at, length, wave: 'sine', hertz: pitch(from), slideTo: pitch(to), volume }
}

export function knock(at: number, hertz: number, volume = 0.6): Note[] {
  return [
    { at, length: 0.05, wave: 'noise', hertz, volume },
    { at, length: 0.06, wave: 'triangle', hertz: hertz / 5, slideTo: hertz / 8, volume: volume / 3 },
  ]
}

export function run(voice: typeof bell, gap: number, tune: number[], length?: number, volume?: number): Note[] {
  return tune.flatMap((semitones, index) => voice(index * gap, semitones, length, volume))
}

export function chord(at: number, tones: number[], length: number): Note[] {
  return tones.flatMap((semitones) => pluck(at, semitones, length, 0.16))
}
