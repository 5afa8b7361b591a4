import { ref } from 'vue'
import { useSettings } from '../settings/settings'
import { CUES, PERSONAL, type SoundName } from './cues'
import { playNotes } from './synth'
import type { Note } from './voices'

export type { SoundName }

/** Longer than any cue. A running context keeps the sound card, and with it the processor, awake. */
const IDLE_MS = 3000
/** A cue that could not start by then would belong to something that is no longer on screen. */
const STALE_MS = 500
/** Copies of one cue at one moment would only be louder. */
const REPEAT_MS = 45

/** A browser plays nothing until someone has pressed something on the page. */
export const touched = ref(globalThis.navigator?.userActivation?.hasBeenActive ?? false)
/** Another screen plays the room's sounds. */
export const sharedSoundsElsewhere = ref(false)

/** A page can neither see the switch nor vibrate there, so the player has to be told. */
export const hasSilentSwitch = (): boolean => navigator.userAgent.includes('iPhone')

let context: AudioContext | undefined
/** Whether the context was started by a press, and the screen has stayed on since. */
let trusted = false
let idleTimer: ReturnType<typeof setTimeout> | undefined
const lastAsked = new WeakMap<readonly Note[], number>()

/** Null when there is no sound to be had, which is never worth an error. */
async function wake(): Promise<AudioContext | null> {
  try {
    const audio = (context ??= new AudioContext())
    await audio.resume()
    clearTimeout(idleTimer)
    idleTimer = setTimeout(() => audio.suspend().catch(() => undefined), IDLE_MS)
    return audio
  } catch {
    return null
  }
}

/**
 * Safari allows sound only once a context has been started inside a gesture. After an iPhone's lock or a call, that
 * context can stay silent for good, whatever it says of itself, so the next press starts a new one.
 */
async function unlock(): Promise<void> {
  touched.value = true
  if (useSettings().chosen.muted || (trusted && context?.state !== 'interrupted')) return
  context?.close().catch(() => undefined)
  context = undefined
  trusted = false
  if ((await wake()) === context) trusted = true
}

if (typeof window !== 'undefined') {
  for (const gesture of ['click', 'keydown']) window.addEventListener(gesture, unlock, { capture: true })
  window.addEventListener('visibilitychange', () => (trusted = false))
}

export function playSound(name: SoundName): void {
  if (!sharedSoundsElsewhere.value || PERSONAL.includes(name)) playTune(CUES[name])
}

/** On this device, wherever the room's sounds play. Does nothing while muted, and before the page has been touched. */
export function playTune(notes: readonly Note[]): void {
  const { muted, volume } = useSettings().chosen
  if (muted || volume === 0 || !(context || navigator.userActivation?.hasBeenActive)) return
  const asked = performance.now()
  if (asked - (lastAsked.get(notes) ?? -Infinity) < REPEAT_MS) return
  lastAsked.set(notes, asked)
  void wake().then((audio) => {
    // Squared, since the ear hears half the strength as far more than half as loud.
    if (audio && performance.now() - asked < STALE_MS) playNotes(audio, notes, (volume / 100) ** 2)
  })
}
