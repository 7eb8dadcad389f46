import { CUES, type Cue, type Note, TIMBRES, type Timbre } from './cues.js';

const MOST_DICE = 7;
const SILENT = 0.0001;

/** Every sound is made here, from waves and noise. A game's hue gives it a timbre and a key. */
export class Synth {
  readonly #timbre: Timbre;
  /** In hertz, within half an octave above A. */
  readonly #keynote: number;
  readonly #noise: AudioBuffer;

  constructor(
    private readonly context: AudioContext,
    hue: number,
  ) {
    this.#timbre = TIMBRES[Math.floor((hue / 360) * TIMBRES.length)] ?? TIMBRES[0];
    this.#keynote = 220 * 2 ** (hue / 720);
    this.#noise = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }

  cue(cue: Cue): void {
    if (this.#isAudible) for (const note of CUES[cue]) this.#note(note);
  }

  /** Each die lands, and bounces once. */
  dice(count: number): void {
    if (!this.#isAudible) return;
    for (let die = 0; die < Math.min(count, MOST_DICE); die++) {
      const start = die * 0.045 + Math.random() * 0.03;
      this.#knock(start, 0.7);
      this.#knock(start + 0.11, 0.25);
    }
  }

  /** A context that waits for a tap would keep every sound, and play them all at once. */
  get #isAudible(): boolean {
    return this.context.state === 'running';
  }

  #note([pitch, start, length, slide = pitch]: Note): void {
    const { context } = this;
    const [type, ratio, depth] = this.#timbre;
    const at = context.currentTime + start;
    const hertz = this.#keynote * 2 ** (pitch / 12);
    const voice = new OscillatorNode(context, { type, frequency: hertz });
    const bender = new OscillatorNode(context, { frequency: hertz * ratio });
    const softener = new BiquadFilterNode(context, { frequency: 2400 });
    bender.connect(this.#envelope(hertz * depth, at, length)).connect(voice.frequency);
    voice
      .connect(softener)
      .connect(this.#envelope(0.16, at, length))
      .connect(context.destination);
    for (const wave of [voice, bender]) {
      wave.detune.setValueAtTime(0, at).linearRampToValueAtTime(100 * (slide - pitch), at + length / 2);
      wave.start(at);
      wave.stop(at + length);
    }
  }

  #knock(start: number, loudness: number): void {
    const { context } = this;
    const at = context.currentTime + start;
    const noise = new AudioBufferSourceNode(context, { buffer: this.#noise });
    const body = new BiquadFilterNode(context, { type: 'bandpass', Q: 3, frequency: 1400 + 1600 * Math.random() });
    noise
      .connect(body)
      .connect(this.#envelope(loudness, at, 0.06))
      .connect(context.destination);
    noise.start(at);
  }

  /** Struck, and then dying away. */
  #envelope(peak: number, at: number, length: number): GainNode {
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(peak, at + 0.005)
      .exponentialRampToValueAtTime(peak / 5, at + length * 0.7)
      .exponentialRampToValueAtTime(SILENT, at + length);
    return envelope;
  }
}
