import { attemptAsync } from 'es-toolkit';
import { z } from 'zod';
import type { Webhook } from './webhook.js';

export const DISCORD_API = 'https://discord.com/api/v10';

export interface Api {
  /** `DISCORD_API`, or whatever stands in for it. */
  readonly url: string;
  /** Discord asks a program to name itself. A browser sends its own name. */
  readonly userAgent?: string;
}

/**
 * A message that is `unsent` can be sent again. One that is `lost` must not be: it may have arrived, or would fail
 * again. After `refused`, nothing more may be sent to the webhook.
 */
export type Fate = 'posted' | 'unsent' | 'lost' | 'refused';

export interface Outcome {
  readonly fate: Fate;
  /** For the GM. It is never taken from a reply or an error, which may quote the token. */
  readonly trouble?: string;
  /** How long Discord wants to be left alone. */
  readonly waitMs?: number;
}

const PATIENCE_MS = 20_000;

const SUPPRESS_EMBEDS = 1 << 2;

/** Discord's codes for a bad request that no other message would get past. */
const DEAD_ENDS: Readonly<Record<number, string>> = {
  10003: 'Discord has no such thread in that channel.',
  160005: 'That thread is locked.',
  220001: "That channel is a forum. Add ?thread_id= and a post's ID to the address.",
};

const replySchema = z.object({ code: z.number().optional(), retry_after: z.number().optional() }).catch({});

/** Makes one request, and never rejects. */
export async function post(api: Api, webhook: Webhook, content: string, signal: AbortSignal): Promise<Outcome> {
  const { id, token, thread } = webhook;
  // Without `wait`, Discord reports no error for a message that it drops.
  const query = new URLSearchParams({ wait: 'true', ...(thread && { thread_id: thread }) });
  const patience = AbortSignal.timeout(PATIENCE_MS);
  const cutOff = AbortSignal.any([signal, patience]);
  const [, response] = await attemptAsync(() =>
    fetch(`${api.url}/webhooks/${id}/${token}?${query}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(api.userAgent && { 'user-agent': api.userAgent }) },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      redirect: 'manual',
      signal: cutOff,
    }),
  );
  if (response) return outcomeOf(response);
  if (patience.aborted || signal.aborted)
    return { fate: 'lost', trouble: 'Discord did not answer, so a message may be missing.' };
  return { fate: 'unsent', trouble: 'Discord cannot be reached. Paydata keeps trying.' };
}

async function outcomeOf(response: Response): Promise<Outcome> {
  const { ok, status, headers } = response;
  const { code = 0, retry_after } = replySchema.parse(await response.json().catch(() => undefined));
  // A page may be kept from reading the headers, but not the body.
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  const seconds = retry_after ?? headers.get('retry-after') ?? (isSpent ? headers.get('x-ratelimit-reset-after') : 0);
  const waitMs = Math.ceil(Number(seconds) * 1000) || 0;
  return { ...(ok ? { fate: 'posted' } : failure(status, code)), waitMs };
}

function failure(status: number, code: number): Outcome {
  const deadEnd = DEAD_ENDS[code];
  if (deadEnd) return { fate: 'refused', trouble: deadEnd };
  switch (status) {
    case 400:
      return { fate: 'lost', trouble: 'Discord would not take a message, so it was left out.' };
    case 401:
    case 403:
      return { fate: 'refused', trouble: 'Discord does not let this address post. Copy it again.' };
    case 404:
      return { fate: 'refused', trouble: 'Discord has no such webhook. It may have been deleted.' };
    case 429:
      return { fate: 'unsent', trouble: 'Discord has asked for a pause. The story will catch up.' };
    default:
      return { fate: 'unsent', trouble: 'Discord is having trouble. Paydata keeps trying.' };
  }
}
