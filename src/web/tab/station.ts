import { Inbox, type Pipe } from '../../remote/pipe.js';
import { aborted } from './aborted.js';
import { SITE_NAME } from './site-name.js';

/** A pipe carries one seat, or one call and its reply. */
export type Purpose = 'seat' | 'call';

/** How a page finds the host. Tabs of different releases hear each other, so these may be added to, and never changed. */
export type Note =
  /** To all: any other host is no longer one. */
  | { readonly type: 'hosting' }
  /** To all: the host can now accept. */
  | { readonly type: 'ready' }
  /** To all, again and again until it is accepted. */
  | { readonly type: 'dial'; readonly pipe: string; readonly purpose: Purpose }
  /** The host is awake, and not ready yet. */
  | { readonly type: 'starting' }
  | { readonly type: 'accept'; readonly pipe: string };

type PipeNote =
  | { readonly type: 'message'; readonly pipe: string; readonly message: unknown }
  | { readonly type: 'close'; readonly pipe: string };

interface Envelope {
  readonly from: string;
  readonly to?: string;
  readonly note: Note | PipeNote;
}

/** One party on the channel that this browser's tabs share. The host has its own, so its page is a page like any other. */
export class Station {
  readonly #id = crypto.randomUUID();
  readonly #channel = new BroadcastChannel(SITE_NAME);
  /** By the other party, and then by pipe. */
  readonly #inboxes = new Map<string, Map<string, Inbox<unknown>>>();

  constructor(private readonly signal: AbortSignal) {}

  /** It holds a lock in its own name, which the browser frees however the page ends. That tells the others. */
  async open(onNote: (note: Note, from: string) => void): Promise<void> {
    const closed = aborted(this.signal).then(() => {
      this.hangUpOnAllBut(undefined);
      this.#channel.close();
    });
    await new Promise<void>((resolve, reject) => {
      const hold = (): Promise<void> => {
        resolve();
        return closed;
      };
      navigator.locks.request(lockOf(this.#id), hold).catch(reject);
    });
    this.#channel.onmessage = ({ data: { from, to = this.#id, note } }: MessageEvent<Envelope>) => {
      if (to !== this.#id) return;
      if (note.type === 'message') this.#inboxes.get(from)?.get(note.pipe)?.put(note.message);
      else if (note.type === 'close') this.#drop(from, note.pipe);
      else onNote(note, from);
    };
  }

  post(note: Note | PipeNote, to?: string): void {
    if (!this.signal.aborted) this.#channel.postMessage({ from: this.#id, to, note } satisfies Envelope);
  }

  hasPipe(party: string, pipe: string): boolean {
    return this.#inboxes.get(party)?.has(pipe) ?? false;
  }

  pipeTo<Message>(party: string, pipe: string): Pipe<Message> {
    const inbox = new Inbox<Message>();
    (this.#inboxes.get(party) ?? this.#meet(party)).set(pipe, inbox as Inbox<unknown>);
    return {
      send: (message) => {
        if (!inbox.isClosed) this.post({ type: 'message', pipe, message }, party);
      },
      receive: () => inbox.take(),
      close: () => this.#close(party, pipe),
    };
  }

  hangUpOnAllBut(kept: string | undefined): void {
    for (const party of this.#inboxes.keys()) if (party !== kept) this.#hangUpOn(party);
  }

  #meet(party: string): Map<string, Inbox<unknown>> {
    const inboxes = new Map<string, Inbox<unknown>>();
    this.#inboxes.set(party, inboxes);
    const hangUp = (): void => this.#hangUpOn(party);
    navigator.locks.request(lockOf(party), { mode: 'shared', signal: this.signal }, hangUp).catch(hangUp);
    return inboxes;
  }

  #hangUpOn(party: string): void {
    for (const pipe of this.#inboxes.get(party)?.keys() ?? []) this.#close(party, pipe);
    this.#inboxes.delete(party);
  }

  #close(party: string, pipe: string): void {
    if (this.hasPipe(party, pipe)) this.post({ type: 'close', pipe }, party);
    this.#drop(party, pipe);
  }

  #drop(party: string, pipe: string): void {
    const inboxes = this.#inboxes.get(party);
    inboxes?.get(pipe)?.close();
    inboxes?.delete(pipe);
  }
}

function lockOf(station: string): string {
  return `${SITE_NAME} station ${station}`;
}
