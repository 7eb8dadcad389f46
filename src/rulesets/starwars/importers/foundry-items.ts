import { isNil, omitBy } from 'es-toolkit';
import { z } from 'zod';
import { bodyOf } from '../../../kit/foundry.js';
import { type Bearer, type Effect, effectSchema } from '../../../kit/foundry-effects.js';
import { looseNumber, partOf, rowsOf } from '../../../kit/importing.js';

/** Foundry may leave an empty table as a list, and a deleted row as null. */
function tableOf<Row>(row: z.ZodType<Row>): z.ZodType<Record<string, Row>> {
  return z.preprocess((given) => omitBy({ ...(given as object) }, isNil), z.record(z.string(), row)).default({});
}

/** What the system calls attributes are modifiers, such as 1 "Skill Rank" to "Computers". */
export const attributesSchema = tableOf(
  z.object({ modtype: z.string().nullish(), mod: z.string().nullish(), value: z.unknown().optional() }),
);

type Attributes = z.output<typeof attributesSchema>;

/** A talent in a specialization's tree, or an upgrade of a power. */
const box = z.object({ name: z.string().nullish(), islearned: z.unknown().optional(), attributes: attributesSchema });

const itemBody = z.object({
  attributes: attributesSchema,
  talents: tableOf(box),
  upgrades: tableOf(box),
  ranks: z.object({ ranked: z.boolean().nullish(), current: looseNumber.pipe(z.number().max(100)) }).optional(),
  quantity: z.object({ value: looseNumber }).optional(),
  equippable: z.object({ equipped: z.boolean().nullish() }).optional(),
  itemmodifier: z.unknown().optional(),
  itemattachment: z.unknown().optional(),
});

export const itemSchema = z
  .looseObject({ name: z.string(), type: z.string(), effects: rowsOf(effectSchema) })
  .transform((item) => ({
    ...partOf(itemBody, bodyOf(item)),
    name: item.name,
    type: item.type,
    effects: item.effects,
  }));

export type Item = z.output<typeof itemSchema>;

const WORN = ['armour', 'weapon'];

function isInUse({ type, equippable }: Item): boolean {
  return !WORN.includes(type) || Boolean(equippable?.equipped);
}

function learned({ talents, upgrades }: Item): z.output<typeof box>[] {
  return [...Object.values(talents), ...Object.values(upgrades)].filter(({ islearned }) => islearned === true);
}

function ranksOf({ ranks }: Item): number {
  return ranks?.ranked ? Math.max(0, Math.floor(ranks.current)) : 1;
}

export function talentsOf(items: readonly Item[]): string[] {
  return items.flatMap((item) => {
    if (item.type === 'specialization') return learned(item).flatMap(({ name }) => name || []);
    return item.type === 'talent' ? Array<string>(ranksOf(item) || 1).fill(item.name) : [];
  });
}

/** An item's effects are named by the keys of their modifiers, so each takes the name of its talent or its item. */
export function withEffectsNamed(items: readonly Item[]): Bearer[] {
  return items.filter(isInUse).map((item) => {
    const talents = new Map(
      learned(item).flatMap(({ name, attributes }) => Object.keys(attributes).map((key) => [key, name] as const)),
    );
    return {
      effects: item.effects.map((effect) => ({ ...effect, name: talents.get(effect.name ?? '') || item.name })),
    };
  });
}

/** Before version 1.907 the system added up the modifiers itself. These are the effects that do the same. */
export function modifiersAsEffects(items: readonly Item[]): Effect[] {
  return items.filter(isInUse).flatMap((item) => {
    const copies = WORN.includes(item.type) ? 1 : (item.quantity?.value ?? 1);
    return [
      effectOf(item.name, item.attributes, item.type === 'talent' ? ranksOf(item) : copies),
      ...learned(item).map(({ name, attributes }) => effectOf(name || item.name, attributes, 1)),
      ...(WORN.includes(item.type) ? fittingsOf(item).map((attributes) => effectOf(item.name, attributes, 1)) : []),
    ];
  });
}

/** The modifiers of its qualities and attachments, and of theirs, unless they are switched off. */
function fittingsOf({ itemmodifier, itemattachment }: Pick<Item, 'itemmodifier' | 'itemattachment'>): Attributes[] {
  const fitting = itemBody.extend({ active: z.boolean().nullish() });
  return partOf(z.array(z.looseObject({})), [itemmodifier, itemattachment].flat().filter(Boolean))
    .map((one) => partOf(fitting, bodyOf(one) ?? {}))
    .flatMap((body) => (body.active === false ? [] : [body.attributes, ...fittingsOf(body)]));
}

function effectOf(name: string, attributes: Attributes, times: number): Effect {
  const changes = Object.values(attributes).flatMap((modifier) =>
    modifier.mod
      ? [{ key: keyOf(modifier.modtype ?? '', modifier.mod), type: 'add', value: Number(modifier.value) * times }]
      : [],
  );
  return { name, changes, statuses: [] };
}

const ON_SKILLS = new Map([
  ['Skill Rank', 'rank'],
  ['Skill Boost', 'boost'],
  ['Skill Setback', 'setback'],
  ['Career Skill', 'careerskill'],
]);

function keyOf(type: string, target: string): string {
  if (type === 'Characteristic') return `characteristics.${target}.value`;
  if (type === 'Stat') return `stats.${target.toLowerCase()}.max`;
  return `skills.${target}.${ON_SKILLS.get(type) ?? type}`;
}
