import { uniq } from 'es-toolkit';
import type { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import type { Option } from '../model/vocabulary.js';
import { titled } from '../model/words.js';

// Checks what was typed into a form, and refuses it in the form's own words.

/** A refusal calls each key by the label that it has among `fields`. */
export function checkedForm<Output>(schema: z.ZodType<Output>, input: unknown, fields: readonly Option[] = []): Output {
  const labelOf = (key: string): string => fields.find(({ id }) => id === key)?.label ?? titled(key);
  return checkedAs(schema, input, labelOf);
}

export function checkedField<Output>(schema: z.ZodType<Output>, input: unknown, label: string): Output {
  return checkedAs(schema, input, () => label);
}

function checkedAs<Output>(schema: z.ZodType<Output>, input: unknown, labelOf: (key: string) => string): Output {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const sentences = result.error.issues.map((issue) => {
    const key = String(issue.path.at(-1));
    if (issue.code === 'too_big' && issue.origin === 'array')
      return `There is room for only ${issue.maximum} ${key}, so no more can be added.`;
    if (issue.input === undefined || issue.input === '') return `${labelOf(key)} cannot be left empty.`;
    return `${labelOf(key)} ${issue.message}${issue.message.endsWith('?') ? '' : '.'}`;
  });
  throw new InputError(uniq(sentences).join('\n'));
}
