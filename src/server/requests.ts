import type { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { LIMITS } from '../model/limits.js';

/** JSON escapes can make a file's text several times as long. */
export const WITH_A_FILE = { bodyLimit: 4 * LIMITS.scenarioBytes };

/** A route for one table or file. */
export type One = { Params: { id: string } };

export function bodyOf<Body>(schema: z.ZodType<Body>, body: unknown, complaint: string): Body {
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new InputError(complaint);
  return parsed.data;
}

/** The reply to a request that gives nothing back, since a page reads every reply as JSON. */
export function done(): object {
  return {};
}
