import { z } from 'zod';
import { compiled } from '../model/compiled.js';
import type { Part, Referent } from '../model/fields.js';
import type { Path } from '../model/problems.js';
import type { Draft } from '../model/scenario.js';
import { COMMON_GLOSSARY } from './common-glossary.js';
import { heistGlossary } from './heist-glossary.js';
import type { Glossary } from './preparation.js';
import type { RuleSet } from './rule-set.js';

/**
 * The JSON Schema of a file as it is written, with a label and help on every key. A condition holds conditions, so its
 * shape holds itself: walk a shape beside some data, or stop at a `part` that has been seen.
 */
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
  /** The section of a catalog whose entries can be named here, beside the stock words. */
  readonly section?: string;
  readonly part?: Part;
  /** What else a lone word says, besides the record's first key. */
  readonly implies?: Draft;
  /** The rule set's, at the top of a scenario. */
  readonly otherTargets?: RuleSet['otherTargets'];
}

export const scenarioShape = compiled(({ scenarioSchema, preparation, otherTargets, heist }: RuleSet): Shape => {
  const glossary = { ...COMMON_GLOSSARY, ...heistGlossary(heist), ...preparation.glossary };
  return { ...shapeOf(scenarioSchema, glossary, []), takesWord: undefined, otherTargets };
});

export function hackerShape({ preparation }: RuleSet): Shape {
  return shapeOf(preparation.sheetSchema, { ...COMMON_GLOSSARY, ...preparation.glossary }, ['hackers']);
}

/** A catalog that stands in a file of its own. */
export function catalogShape(rules: RuleSet): Shape {
  const { format, ruleset, catalog = {} } = scenarioShape(rules).properties as Record<string, Shape>;
  const name = { title: 'Name', description: 'What scenarios call it.', type: 'string', maxLength: 80 };
  const properties = { format, ruleset, name, catalog } as Record<string, Shape>;
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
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
  const { $defs = {}, ...top } = json;
  return explained(top as Shape, keys, { glossary, definitions: $defs as Record<string, Shape>, parts: new Map() });
}

interface Sources {
  readonly glossary: Glossary;
  /** Of whatever holds itself, by the last word of a `$ref`. */
  readonly definitions: Readonly<Record<string, Shape>>;
  /** Those that have been explained, or are being. */
  readonly parts: Map<Part, Shape>;
}

function explained(raw: Shape & { $ref?: string }, outer: readonly string[], sources: Sources): Shape {
  const shape = sources.definitions[raw.$ref?.split('/').at(-1) ?? ''] ?? raw;
  const { items, part } = shape;
  if (items) return { ...shape, items: explained(items, outer, sources) };
  if (!shape.properties) return shape;
  const known = part && sources.parts.get(part);
  if (known) return known;
  const properties: Record<string, Shape> = {};
  const whole = { ...shape, properties };
  if (part) sources.parts.set(part, whole);
  for (const [key, inner] of Object.entries(shape.properties)) {
    const keys = [...(part ? [part] : outer), key];
    const [title, description] = entryFor(keys, sources.glossary) ?? [];
    properties[key] = { title, description, ...explained(inner, keys, sources) };
  }
  return whole;
}

/** The entry that names the most of the last keys. */
function entryFor(keys: readonly string[], glossary: Glossary): Glossary[string] | undefined {
  return keys.map((_, from) => glossary[keys.slice(from).join('.')]).find(Boolean);
}
