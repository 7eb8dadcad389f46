import { attempt } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { commandSchema } from './commands.js';
import { LONGEST_MESSAGE, TOO_LONG } from './protocol.js';

const NOT_UNDERSTOOD = 'Paydata did not understand that. Reload the page.';

export const ticketSchema = z.object({
  secret: z.string().max(100),
  table: z.string().max(100).optional(),
  looking: z.boolean().optional(),
});
export const orderSchema = z.object({ version: z.int(), command: commandSchema });
export const lineRangeSchema = z.object({ from: z.int().min(0), to: z.int().min(0) });

export function checkedMessage<Message>(schema: z.ZodType<Message>, message: unknown): Message {
  // JSON that is nested too deeply to be written out is nothing that a page sends.
  const [, json] = attempt(() => JSON.stringify(message));
  if (!json) throw new InputError(NOT_UNDERSTOOD);
  const parsed = schema.safeParse(message, { reportInput: true });
  // A text's own limit is the tighter one, so it is named first.
  for (const issue of parsed.error?.issues ?? []) {
    if (issue.code !== 'too_big' || typeof issue.input !== 'string') continue;
    const [length, limit] = [issue.input.length, issue.maximum].map((count) => count.toLocaleString('en-US'));
    throw new InputError(`That text has ${length} characters, and the limit is ${limit}. Shorten it.`);
  }
  if (new TextEncoder().encode(json).length > LONGEST_MESSAGE) throw new InputError(TOO_LONG);
  if (!parsed.success) throw new InputError(NOT_UNDERSTOOD);
  return parsed.data;
}
