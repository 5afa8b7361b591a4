import type { Note } from './voices'

const MASTER_VOLUME = 0.7
const STRIKE_SECONDS = 0.004
const SILENCE = 0.001

let noise: AudioBuffer | undefined

function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate)
    noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1))
  }
  return noise
}

/** What is started, what is heard, and what sets its pitch. */
function voice(context: BaseAudioContext, wave: Note['wave']): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave })
    return [oscillator, oscillator, oscillator.frequency]
  }
  const source = new AudioBufferSourceNode(context, { buffer: noiseBuffer(context), loop: true })
  const band = new BiquadFilterNode(context, { type: 'bandpass' })
  source.connect(band)
  return [source, band, band.frequency]
}

export function playNotes(context: BaseAudioContext, notes: readonly Note[], loudness: number): void {
  // A little ahead, so that the first note keeps its attack.
  const now = context.currentTime + 0.015
  for (const { at, length, wave, hertz, slideTo, volume, swell = STRIKE_SECONDS } of notes) {
    const [start, end] = [now + at, now + at + length]
    const [source, output, frequency] = voice(context, wave)
    frequency.setValueAtTime(hertz, start)
    if (slideTo) frequency.exponentialRampToValueAtTime(slideTo, end)

    const envelope = new GainNode(context, { gain: 0 })
    envelope.gain.setValueAtTime(0, start)
    envelope.gain.linearRampToValueAtTime(volume * loudness * MASTER_VOLUME, start + swell)
    envelope.gain.exponentialRampToValueAtTime(SILENCE * loudness, end)

    output.connect(envelope).connect(context.destination)
    source.onended = () => envelope.disconnect()
    source.start(start)
    source.stop(end)
  }
}
