import { Mutex } from 'es-toolkit';
import { InputError } from '../../../dice/input-error.js';
import { type HostKey, newHostKey, publicKeyText } from '../../../remote/host-key.js';
import type { Service, Settings } from '../../tab/service.js';
import { rememberOwnKey } from '../own-key.js';
import { Doors } from './doors.js';
import { DEFAULT_SETTINGS, faultOfSettings, type RemoteSettings, serversOf } from './settings.js';

export interface RemoteState {
  readonly isOpen: boolean;
  readonly settings: RemoteSettings;
}

export interface RemoteCalls {
  read(): Promise<RemoteState>;
  /** Settings that are refused change nothing. */
  change(changes: Partial<RemoteState>): Promise<void>;
}

const STATE = 'remote-play';
const HOST_KEY = 'host-key';

/** Contacts nobody until the GM opens it. It then stays open, in whichever tab hosts, until the GM stops it. */
export const remotePlay: Service<RemoteCalls> = async (host) => {
  let state = (await host.settings.get<RemoteState>(STATE)) ?? { isOpen: false, settings: DEFAULT_SETTINGS };
  let opened: { doors: Doors; key: string } | undefined;
  const changing = new Mutex();

  async function apply({ isOpen, settings }: RemoteState): Promise<void> {
    if (isOpen && !opened && !host.signal.aborted) {
      const hostKey = await keptKey(host.settings);
      opened = { doors: new Doors(host, hostKey), key: await publicKeyText(hostKey) };
      rememberOwnKey(opened.key);
    }
    await opened?.doors.set(
      isOpen && !host.signal.aborted ? { key: opened.key, servers: serversOf(settings) } : undefined,
    );
  }

  async function change(changes: Partial<RemoteState>): Promise<void> {
    const fault = changes.settings && faultOfSettings(changes.settings);
    if (fault) throw new InputError(fault);
    await inTurn(async () => {
      const next = { ...state, ...changes };
      await host.settings.set(STATE, next);
      state = next;
      await apply(next);
    });
  }

  function inTurn(work: () => Promise<void>): Promise<void> {
    return changing
      .acquire()
      .then(work)
      .finally(() => changing.release());
  }

  host.signal.addEventListener('abort', () => void inTurn(() => apply(state)));
  await inTurn(() => apply(state));
  return { read: async () => state, change };
};

/** The key outlasts every change of settings, so that old links still name this host. */
async function keptKey(settings: Settings): Promise<HostKey> {
  const kept = await settings.get<HostKey>(HOST_KEY);
  if (kept) return kept;
  const made = await newHostKey();
  await settings.set(HOST_KEY, made);
  return made;
}
