import { z } from 'zod';
import type { Referent } from '../model/fields.js';
import type { Path } from '../model/problems.js';
import type { Draft } from '../model/scenario.js';
import { COMMON_GLOSSARY } from './common-glossary.js';
import type { Glossary } from './preparation.js';
import type { RuleSet } from './rule-set.js';

/** The JSON Schema of a file as it is written, with a label and help on every key. */
export interface Shape {
  readonly type?: string;
  readonly title?: string;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly default?: unknown;
  readonly items?: Shape;
  readonly maxItems?: number;
  readonly enum?: readonly string[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly additionalProperties?: Shape | false;
  /** A record that can also be written as a lone word. */
  readonly takesWord?: boolean;
  readonly refersTo?: Referent;
  /** What else a lone word says, besides the record's first key. */
  readonly implies?: Draft;
  /** The rule set's, at the top of a scenario. */
  readonly otherTargets?: RuleSet['otherTargets'];
}

export function scenarioShape({ scenarioSchema, preparation, otherTargets }: RuleSet): Shape {
  return { ...shapeOf(scenarioSchema, { ...COMMON_GLOSSARY, ...preparation.glossary }, []), otherTargets };
}

export function hackerShape({ preparation }: RuleSet): Shape {
  return shapeOf(preparation.sheetSchema, { ...COMMON_GLOSSARY, ...preparation.glossary }, ['hackers']);
}

export function shapeAt(shape: Shape | undefined, path: Path): Shape | undefined {
  return path.reduce(
    (outer, step) =>
      typeof step === 'number'
        ? outer?.items
        : (outer?.properties?.[String(step)] ?? (outer?.additionalProperties || undefined)),
    shape,
  );
}

/** `keys` lead to the schema from the top of its file, for the glossary's `parent.key` entries. */
export function shapeOf(schema: z.ZodType, glossary: Glossary, keys: readonly string[]): Shape {
  const json = z.toJSONSchema(schema, {
    io: 'input',
    override({ zodSchema: { _zod }, jsonSchema }) {
      const tidiesText = _zod.def.type === 'pipe' && _zod.def.in._zod.def.type === 'transform';
      if (tidiesText && jsonSchema.type === 'object') jsonSchema.takesWord = true;
    },
  });
  return explained(json as Shape, glossary, keys);
}

function explained(shape: Shape, glossary: Glossary, keys: readonly string[]): Shape {
  const { items, properties } = shape;
  if (items) return { ...shape, items: explained(items, glossary, keys) };
  if (!properties) return shape;
  const entries = Object.entries(properties).map(([key, inner]) => {
    const [title, description] = glossary[`${keys.at(-1)}.${key}`] ?? glossary[key] ?? [];
    return [key, { title, description, ...explained(inner, glossary, [...keys, key]) }];
  });
  return { ...shape, properties: Object.fromEntries(entries) };
}
