import { mapValues, omit, uniq } from 'es-toolkit';
import type { z } from 'zod';
import type { RuleSet } from '../kit/rule-set.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { catalogShape, hackerShape, type Shape, scenarioShape, shapeOf } from '../kit/shapes.js';
import type { Part } from '../model/fields.js';
import { EFFECT_KINDS } from '../model/heist.js';
import { FORMAT } from '../model/scenario.js';
import { SITE_GLOSSARY } from './generator/sites/glossary.js';
import { siteSchema } from './generator/sites/site.js';

// The schemas that are published for text editors. They know the usual spelling of each value, and the shorthands.

type Schema = z.core.JSONSchema.JSONSchema;

const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';

export function scenarioJsonSchema(ruleSets: RuleSets): Schema {
  return forEachGame(ruleSets, 'Paydata scenario', scenarioShape);
}

export function hackerJsonSchema(ruleSets: RuleSets): Schema {
  return forEachGame(ruleSets, 'Paydata hacker', hackerShape);
}

export function catalogJsonSchema(ruleSets: RuleSets): Schema {
  return forEachGame(ruleSets, 'Paydata catalog', catalogShape);
}

export function siteJsonSchema(): Schema {
  const site = published(shapeOf(siteSchema, SITE_GLOSSARY, []), { game: '', definitions: {} });
  return { $schema: DRAFT_7, ...site, title: 'Paydata site' };
}

function forEachGame(ruleSets: RuleSets, title: string, shapeFor: (rules: RuleSet) => Shape): Schema {
  const header: Record<string, Schema> = {
    format: { description: 'The version of the file format.', const: FORMAT },
    ruleset: { description: 'The game.', enum: ruleSets.map(({ id }) => id) },
  };
  const definitions: Record<string, Schema> = {};
  return {
    $schema: DRAFT_7,
    title,
    type: 'object',
    required: Object.keys(header),
    properties: header,
    allOf: ruleSets.map((rules) => {
      const game = published(shapeFor(rules), { game: rules.id, definitions });
      return {
        if: { required: ['ruleset'], properties: { ruleset: { const: rules.id } } },
        then: { ...game, properties: { ...game.properties, ...header } },
      };
    }),
    ...(Object.keys(definitions).length > 0 && { definitions }),
  };
}

interface Publishing {
  readonly game: string;
  /** Filled in as each part is first met. */
  readonly definitions: Record<string, Schema>;
}

/** A part is defined once for each game, and referred to wherever it stands. */
function published(shape: Shape, publishing: Publishing): Schema {
  const { part, title, description, ...rest } = shape;
  if (!part) return spelledOut(shape, publishing);
  const { game, definitions } = publishing;
  const name = `${game}-${part}`;
  if (!definitions[name]) {
    // It is claimed first, since it may hold itself.
    definitions[name] = {};
    definitions[name] = { ...spelledOut(rest, publishing), ...REQUIRED[part] };
  }
  return { title, description, $ref: `#/definitions/${name}` };
}

/** What the readers check in code, after the keys. */
const REQUIRED: Readonly<Record<Part, Schema>> = {
  condition: { minProperties: 1, dependencies: { device: ['is'], is: ['device'] } },
  effect: {
    oneOf: EFFECT_KINDS.map((kind) => ({ required: [kind] })),
    dependencies: { set: ['to'], defender: ['at'] },
  },
  objective: { anyOf: [{ required: ['do', 'target'] }, { required: ['any'] }] },
  way: { required: ['do', 'target'] },
};

function spelledOut(shape: Shape, publishing: Publishing): Schema {
  const { properties, items, type, takesWord } = shape;
  const schema = omit({ ...shape } as Schema, [
    '$schema',
    'refersTo',
    'section',
    'implies',
    'takesWord',
    'otherTargets',
  ]) as Schema;
  if (properties) schema.properties = mapValues(properties, (inner) => published(inner, publishing));
  if (items) schema.items = published(items, publishing);
  if (shape.enum) schema.enum = uniq(shape.enum.flatMap((word) => [word, word.replaceAll('-', ' ')]));
  const also = (other: string, rest?: Schema): Schema => ({ ...schema, type: uniq([type, other]) as never, ...rest });
  // Only the reader knows the names in a catalog.
  if (shape.section) return omit(also('string', { examples: shape.enum && [...shape.enum] }), ['enum']) as Schema;
  if (type === 'array' || (type === 'object' && takesWord)) return also('string');
  // Such as "70%".
  if (type === 'integer' || type === 'number') return also('string', { pattern: '^([+-]?[0-9.]+ ?%?|none)$' });
  if (type === 'boolean') return also('string', { pattern: '^(yes|no|on|off)$' });
  // A date can be written in many ways.
  if (schema.format === 'date') return omit(schema, ['format', 'pattern']) as Schema;
  // YAML takes a name such as 101 for a number.
  return type === 'string' && !shape.enum ? also('number') : schema;
}
