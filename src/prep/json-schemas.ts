import { mapValues, omit } from 'es-toolkit';
import type { z } from 'zod';
import type { RuleSet } from '../kit/rule-set.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { hackerShape, type Shape, scenarioShape } from '../kit/shapes.js';
import { FORMAT } from '../model/scenario.js';

// The schemas that are published for text editors. They know the usual spelling of each value, and the shorthands.

type Schema = z.core.JSONSchema.JSONSchema;

export function scenarioJsonSchema(ruleSets: RuleSets): Schema {
  return forEachGame(ruleSets, 'Paydata scenario', scenarioShape);
}

export function hackerJsonSchema(ruleSets: RuleSets): Schema {
  return forEachGame(ruleSets, 'Paydata hacker', hackerShape);
}

function forEachGame(ruleSets: RuleSets, title: string, shapeOf: (rules: RuleSet) => Shape): Schema {
  const header: Record<string, Schema> = {
    format: { description: 'The version of the file format.', const: FORMAT },
    ruleset: { description: 'The game.', enum: ruleSets.map(({ id }) => id) },
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title,
    type: 'object',
    required: Object.keys(header),
    properties: header,
    allOf: ruleSets.map((rules) => {
      const game = published(shapeOf(rules));
      return {
        if: { required: ['ruleset'], properties: { ruleset: { const: rules.id } } },
        then: { ...game, properties: { ...game.properties, ...header } },
      };
    }),
  };
}

function published(shape: Shape): Schema {
  const { properties, items, type, takesWord } = shape;
  const schema = omit({ ...shape } as Schema, [
    '$schema',
    'refersTo',
    'implies',
    'takesWord',
    'otherTargets',
  ]) as Schema;
  if (properties) schema.properties = mapValues(properties, published);
  if (items) schema.items = published(items);
  const also = (other: string, rest?: Schema): Schema => ({ ...schema, type: [type, other] as never, ...rest });
  if (type === 'array' || (type === 'object' && takesWord)) return also('string');
  // Such as "70%".
  if (type === 'integer' || type === 'number') return also('string', { pattern: '^([+-]?[0-9.]+ ?%?|none)$' });
  if (type === 'boolean') return also('string', { pattern: '^(yes|no|on|off)$' });
  // A date can be written in many ways.
  if (schema.format === 'date') return omit(schema, ['format', 'pattern']) as Schema;
  // YAML takes a name such as 101 for a number.
  return type === 'string' && !shape.enum ? also('number') : schema;
}
