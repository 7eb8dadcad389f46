import { mapValues } from 'es-toolkit';
import { useMemo } from 'react';
import type { GmApi } from '../table/gm-api.js';
import { useEdition } from './edition.js';
import { useTicket } from './links.js';
import { whileBusy } from './ui/presses.js';

type Call = (...given: never[]) => Promise<unknown>;

let held: Promise<unknown> = Promise.resolve();

/** Later calls wait for this save, so that the next page sees what the last one wrote. */
export function holdCallsUntil(saved: Promise<void>): void {
  held = saved;
}

/** The GM's calls, for a page at one of the GM's addresses. The button that made one is busy until it is answered. */
export function useGm(): GmApi {
  const edition = useEdition();
  const { secret } = useTicket();
  return useMemo(() => {
    const gm = edition.gm(secret);
    // A save is what the others wait for, and no button makes it.
    return { ...(mapValues(gm, inTurn) as GmApi), saveFile: gm.saveFile };
  }, [edition, secret]);
}

function inTurn(call: Call): Call {
  return (...given) => whileBusy(held.then(() => call(...given)));
}
