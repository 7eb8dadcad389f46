import type { Pipe } from '../../remote/pipe.js';
import { answerDials } from './answer-dials.js';
import { Candidate } from './candidate.js';
import { type Note, type Purpose, Station } from './station.js';
import { NO_STORAGE } from './troubles.js';

const REDIAL_MS = 1000;
const REDIALS_UNTIL_ASLEEP = 5;

interface Dial {
  readonly purpose: Purpose;
  resolve(pipe: Pipe<never>): void;
  reject(thrown: unknown): void;
}

/** A page's way to the host of this browser. By dialling, it also offers to be the host. */
export class Dialler {
  readonly #station: Station;
  readonly #candidate: Candidate;
  readonly #opened: Promise<void>;
  readonly #dials = new Map<string, Dial>();
  #redialling?: ReturnType<typeof setInterval>;
  #unheard = 0;
  #patience = REDIALS_UNTIL_ASLEEP;

  constructor(
    private readonly onNewHost: () => void,
    signal: AbortSignal,
  ) {
    this.#station = new Station(signal);
    this.#candidate = new Candidate(answerDials, (thrown) => this.#failAll(thrown), signal);
    this.#opened = this.#station
      .open((note, from) => this.#hear(note, from))
      .catch(() => Promise.reject(new Error(NO_STORAGE)));
  }

  /** Nothing is sent before one host has accepted, so dialling again never does anything twice. */
  async dial<Message>(purpose: Purpose, signal?: AbortSignal): Promise<Pipe<Message>> {
    await this.#opened;
    signal?.throwIfAborted();
    const pipe = crypto.randomUUID();
    return new Promise<Pipe<Message>>((resolve, reject) => {
      this.#dials.set(pipe, { purpose, resolve, reject });
      signal?.addEventListener('abort', () => this.#take(pipe)?.reject(signal.reason));
      this.#redialling ??= setInterval(() => this.#wait(), REDIAL_MS);
      this.#candidate.queue();
      this.#station.post({ type: 'dial', pipe, purpose });
    });
  }

  #hear(note: Note, from: string): void {
    if (note.type === 'dial') return;
    this.#unheard = 0;
    if (note.type === 'accept') {
      const pipe = this.#station.pipeTo<never>(from, note.pipe);
      const dial = this.#take(note.pipe);
      if (dial) dial.resolve(pipe);
      else pipe.close();
    } else if (note.type === 'hosting') {
      this.#station.hangUpOnAllBut(from);
    } else if (note.type === 'ready') {
      this.#redial();
      this.onNewHost();
    }
  }

  /** A browser may freeze a hidden tab with the lock still held. Only a page that somebody can see takes it away. */
  #wait(): void {
    this.#redial();
    if (document.hidden || ++this.#unheard < this.#patience) return;
    this.#unheard = 0;
    // The host may only have been busy. Two windows must not keep taking the same long work from each other.
    this.#patience *= 2;
    this.#candidate.seize();
  }

  #redial(): void {
    for (const [pipe, { purpose }] of this.#dials) this.#station.post({ type: 'dial', pipe, purpose });
  }

  #failAll(thrown: Error): void {
    for (const pipe of this.#dials.keys()) this.#take(pipe)?.reject(thrown);
  }

  #take(pipe: string): Dial | undefined {
    const dial = this.#dials.get(pipe);
    this.#dials.delete(pipe);
    if (this.#dials.size === 0) {
      clearInterval(this.#redialling);
      this.#redialling = undefined;
    }
    return dial;
  }
}
