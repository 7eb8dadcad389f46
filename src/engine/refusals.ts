import { uniq } from 'es-toolkit';
import type { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { mentions, namesakes, review } from './review.js';
import type { RuleSet } from './rule-set.js';
import type { Scenario } from './scenario.js';
import type { Option } from './vocabulary.js';
import { titled } from './words.js';

// Why one of the GM's tools is refused. The checks are a file's, but a GM in play sees a form and no file.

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

/** Warnings are the GM's own doing, so only errors count. */
export function requirePlayable(rules: RuleSet, before: Scenario, after: Scenario): void {
  const [taken] = namesakes(mentions(after)).map(([{ id }]) => id);
  const bearer = mentions(before).find(({ id }) => id === taken);
  if (bearer) throw new InputError(`There is already a ${bearer.kind} called ${bearer.name}. Pick another name.`);
  // What follows the semicolon says how to mend a file.
  const faults = review(rules, after).flatMap(({ severity, message }) =>
    severity === 'error' ? message.split(';', 1) : [],
  );
  if (faults.length > 0) throw new InputError(`That cannot be done, since then ${faults.join(', and ')}.`);
}
