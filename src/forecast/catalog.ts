import { kebabCase } from 'es-toolkit';
import { z } from 'zod';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Formula, NamedCheck, Outcome } from '../model/checks.js';
import { titled } from '../model/words.js';

/** What a form needs to know of one parameter. Values are text, as people type them. */
export interface Parameter {
  readonly key: string;
  readonly label: string;
  readonly required: boolean;
  /** What it is when left out. */
  readonly fallback?: string;
  readonly choices?: readonly string[];
  /** Ways to write a value, where there are too many to choose from. */
  readonly examples?: readonly string[];
  readonly range?: readonly [least: number, most: number];
}

export interface Calculation {
  /** With the rule set's prefix. */
  readonly id: string;
  readonly title: string;
  readonly kind: 'check' | 'formula';
  readonly summary: string;
  readonly parameters: readonly Parameter[];
  readonly outcomes?: readonly Outcome[];
}

export interface Game {
  readonly id: string;
  readonly name: string;
  readonly hue: number;
  readonly calculations: readonly Calculation[];
}

/** Every named check and formula as plain data, which can leave a worker. */
export function catalog(ruleSets: RuleSets): Game[] {
  return ruleSets.map(({ id, name, hue, checks, formulas }) => ({
    id,
    name,
    hue,
    calculations: [...checks, ...formulas].map((rule) => describe(id, rule)),
  }));
}

function describe(ruleset: string, rule: NamedCheck | Formula): Calculation {
  const { name, title = titled(name), summary, params } = rule;
  const common = {
    id: `${ruleset}.${name}`,
    title,
    summary,
    parameters: Object.keys(params.shape).map((key) => parameter(key, params.shape[key])),
  };
  if ('calculate' in rule) return { ...common, kind: 'formula' };
  return { ...common, kind: 'check', outcomes: rule.outcomes?.map(({ id, label, tone }) => ({ id, label, tone })) };
}

function parameter(key: string, schema: z.ZodType): Parameter {
  // Fields accept any text and tidy it, so only their output side says what a value may be.
  const {
    type,
    enum: listed,
    examples,
    minimum,
    maximum,
  } = z.toJSONSchema(schema, { io: 'output', unrepresentable: 'any' });
  const omitted = schema.safeParse(undefined);
  return {
    key,
    label: schema.meta()?.title ?? titled(kebabCase(key)),
    required: !omitted.success,
    fallback: omitted.data === undefined ? undefined : asTyped(omitted.data),
    choices: (type === 'boolean' ? [true, false] : listed)?.map(asTyped),
    examples: examples?.map(asTyped),
    range: minimum === undefined || maximum === undefined ? undefined : [minimum, maximum],
  };
}

function asTyped(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value);
}
