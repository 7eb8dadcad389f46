import { attempt } from 'es-toolkit';
import type { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { LONGEST_MESSAGE, type Reply, TOO_LONG } from '../table/protocol.js';
import { publicMessage } from './failures.js';

const NOT_UNDERSTOOD = 'The server did not understand that. Reload the page.';

/** Checks a socket's message, and turns the handler's result or refusal into a reply. */
export function answering<Message, Value>(
  schema: z.ZodType<Message>,
  handle: (message: Message) => Value,
): (message: unknown, reply: (reply: Reply<Value>) => void) => void {
  return (message, reply) => {
    if (typeof reply !== 'function') return;
    try {
      reply({ value: handle(checkedMessage(schema, message)) });
    } catch (thrown) {
      reply({ error: publicMessage(thrown) });
    }
  };
}

function checkedMessage<Message>(schema: z.ZodType<Message>, message: unknown): Message {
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
  if (Buffer.byteLength(json) > LONGEST_MESSAGE) throw new InputError(TOO_LONG);
  if (!parsed.success) throw new InputError(NOT_UNDERSTOOD);
  return parsed.data;
}
