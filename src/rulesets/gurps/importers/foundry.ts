import { partition } from 'es-toolkit';
import { z } from 'zod';
import { bodyOf, FOUNDRY, isFoundryDocument } from '../../../kit/foundry.js';
import { Effects, effectSchema, effectsInForce } from '../../../kit/foundry-effects.js';
import { type Importer, leftOut, looseNumber, partOf, rowsOf } from '../../../kit/importing.js';
import type { Draft } from '../../../model/scenario.js';
import { imported } from './character.js';
import { ItemBonuses } from './foundry-bonuses.js';
import type { WrittenTrait } from './traits.js';

// The GURPS Game Aid keeps each number as it came from GCS or GCA, under `import`, and adds the bonuses of items when it
// loads an actor. The `value` or `level` beside it is stale, except in files from before there was an `import`.

const attribute = z.object({ import: z.coerce.number().optional(), value: looseNumber });
const tree = z.record(z.string(), z.unknown()).nullish();

const statistics = z.object({
  attributes: z.object({ IQ: attribute, DX: attribute, HT: attribute, PER: attribute.optional() }),
  HP: z.object({ max: z.coerce.number() }),
  skills: tree,
  ads: tree,
});

const bearer = { _id: z.string().nullish(), name: z.string(), effects: rowsOf(effectSchema) };
const actorFile = z.object({ ...bearer, items: rowsOf(z.looseObject({ ...bearer, type: z.string() })) });

const written = z.union([z.string(), z.number()]).nullish();

/** A skill or a trait. */
const entry = z.object({
  name: z.string().default(''),
  notes: z.string().nullish(),
  import: written,
  importedLevel: written,
  level: written,
  relativelevel: written,
  /** A number or a formula, which takes the place of the level. */
  otf: written,
  disabled: z.boolean().optional(),
  isContainer: z.boolean().optional(),
  contains: tree,
  /** Where a container's entries are while it is folded. */
  collapsed: tree,
});

type Entry = z.output<typeof entry>;

export const foundry: Importer = {
  tool: FOUNDRY,
  recognizes: (data) =>
    isFoundryDocument(data) && z.object({ attributes: z.object({ IQ: z.object({}) }) }).safeParse(bodyOf(data)).success,
  read(data) {
    const actor = partOf(actorFile, data);
    const body = partOf(statistics, bodyOf(data));
    const bonuses = new ItemBonuses(actor.items);
    const effects = new Effects(effectsInForce(actor, actor.items).filter(({ statuses }) => statuses.length === 0));
    const levelOf = (id: keyof typeof body.attributes): number => {
      const stored = body.attributes[id];
      return effects.value([`attributes.${id}.import`], stored?.import ?? stored?.value ?? 0) + bonuses.onAttribute(id);
    };
    const [skills, unread] = partition(entriesOf(body.skills, actor.items, 'skill'), (one) => storedLevel(one) > 0);
    const result = imported({
      name: actor.name.trim(),
      attributes: {
        iq: levelOf('IQ'),
        dx: levelOf('DX'),
        ht: levelOf('HT'),
        hp: effects.value(['HP.max'], body.HP.max),
      },
      perception: levelOf('PER'),
      skills: skills.map((skill) => ({
        name: skill.name.replace(/\/TL[^\s(]*/, ''),
        level: storedLevel(skill) + bonuses.onSkill(skill.name, String(skill.relativelevel ?? '')),
      })),
      traits: entriesOf(body.ads, actor.items, 'feature').map(traitOf),
    });
    return {
      ...result,
      left: [
        ...result.left,
        ...leftOut(
          'Skills with a formula or no level',
          unread.flatMap(({ name }) => name || []),
        ),
        ...leftOut("Items' bonuses that were not understood", bonuses.unread),
        ...leftOut(
          'Effects that are not counted, or only in part',
          effects.uncounted().map(({ effect }) => effect),
        ),
      ],
    };
  },
};

/** Up to version 0.18 the actor lists them, whether or not they are also items. Later they are only items. */
function entriesOf(listed: Draft | null | undefined, items: readonly Draft[], type: string): Entry[] {
  const asItems = (): Draft[] =>
    items.filter((item) => item.type === type).map((item) => ({ ...(bodyOf(item) as Draft), name: item.name }));
  const queue = listed ? Object.values(listed) : asItems();
  const entries: Entry[] = [];
  for (const row of queue) {
    const one = partOf(entry, row);
    const children = [...Object.values(one.contains ?? {}), ...Object.values(one.collapsed ?? {})];
    for (const child of children) queue.push(child);
    const isHeading = (one.isContainer || children.length > 0) && !storedLevel(one);
    if (!isHeading && !one.disabled) entries.push(one);
  }
  return entries;
}

/** Not a number where it is a formula. */
function storedLevel({ otf, import: old, importedLevel, level }: Entry): number {
  return Number(String(otf ?? '').replace(/[[\]]/g, '') || importedLevel || old || level || 0);
}

/** Old files have the level only at the end of the name. */
function traitOf({ name, level, notes }: Entry): WrittenTrait {
  return { name, level: Math.floor(Number(level) || Number(/ (\d{1,2})$/.exec(name)?.[1] ?? 1)), notes: notes ?? '' };
}
