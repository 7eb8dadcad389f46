import { InputError } from '../dice/input-error.js';
import type { Form, FormField, Values } from '../model/form.js';
import type { Referee } from '../model/referee.js';
import { listed } from '../model/words.js';

/** A short form, and what it does. `Subject` is a run for an amendment, and a hacker or the ledger in downtime. */
export interface FormRule<Subject> extends Omit<Form, 'fields'> {
  /** The form is not on offer without fields, or while one of them has an empty list of options. */
  fields(subject: Subject): FormField[] | undefined;
  perform(subject: Subject, values: Values, referee: Referee): void;
}

/** The forms that can be filled in now. */
export function offeredForms<Subject>(rules: readonly FormRule<Subject>[], subject: Subject): Form[] {
  return rules.flatMap((rule) => {
    const { id, label, help, verb, handy, anytime, takesCharacterOf } = rule;
    const fields = rule.fields(subject);
    return fields?.every(({ options }) => options?.length !== 0)
      ? [{ id, label, help, verb, handy, anytime, takesCharacterOf, fields }]
      : [];
  });
}

/** The form with this id and its checked values, or a refusal. */
export function submitted<Subject, Rule extends FormRule<Subject>>(
  rules: readonly Rule[],
  subject: Subject,
  id: string,
  typed: Values,
): { rule: Rule; fields: readonly FormField[]; values: Values } {
  const rule = rules.find((other) => other.id === id);
  if (!rule) throw new InputError('This game has no such form.');
  const [form] = offeredForms([rule], subject);
  if (!form) throw new InputError('That cannot be done now.');
  return { rule, fields: form.fields, values: filledIn(form.fields, typed) };
}

/** Drops the blanks, except that a field with options gets its first. Adds what the picked options set. */
export function filledIn(fields: readonly FormField[], typed: Values): Values {
  const values = fields.flatMap(({ id, label, options }) => {
    const ids = options?.map((option) => option.id);
    const value = typed[id]?.trim() || ids?.[0];
    if (ids && !ids.includes(value as string)) throw new InputError(`${label} has to be ${listed(ids, 'or')}.`);
    return value === undefined ? [] : [[id, value]];
  });
  const filled: Values = Object.fromEntries(values);
  const picked = fields.map(({ id, options }) => options?.find((option) => option.id === filled[id]));
  return Object.assign(filled, ...picked.map((option) => option?.sets));
}
