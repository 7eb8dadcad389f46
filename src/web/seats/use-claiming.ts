import { attempt } from 'es-toolkit';
import { useState } from 'react';
import { crewActor } from '../../model/vocabulary.js';
import { slug } from '../../model/words.js';
import type { SeatWish } from '../../table/crew-seats.js';
import type { Link } from '../../table/host.js';
import { newSecret } from '../../table/secrets.js';
import { neighbourLink } from '../links.js';
import type { Claim } from '../table/use-table.js';
import { whileBusy } from '../ui/presses.js';

const UNANSWERED = 'The table did not answer. Try again in a moment.';

const keyOf = (shared: string): string => `paydata-seat-${shared}`;

/** The seat that this browser got through the shared link, for a player who has closed their page and scans again. */
export function earlierClaim(shared: string): Link | undefined {
  return JSON.parse(localStorage.getItem(keyOf(shared)) ?? 'null') ?? undefined;
}

interface Claiming {
  /** Once it is granted, the page goes to the seat's own link, which a reload keeps. */
  ask(wish: SeatWish): void;
  readonly refusal?: string;
}

export function useClaiming(shared: string, claim: Claim): Claiming {
  const [secret] = useState(newSecret);
  const [refusal, setRefusal] = useState<string>();

  async function ask(wish: SeatWish): Promise<void> {
    setRefusal(undefined);
    const reply = await whileBusy(claim({ ...wish, secret }));
    if (reply && 'error' in reply) return setRefusal(reply.error);
    // It may have been granted even if no reply came.
    const seat = reply?.value ?? crewActor('member' in wish ? wish.member : slug(wish.name));
    attempt(() => localStorage.setItem(keyOf(shared), JSON.stringify({ seat, secret } satisfies Link)));
    if (reply) location.replace(neighbourLink(secret));
    else setRefusal(UNANSWERED);
  }

  return { ask, refusal };
}
