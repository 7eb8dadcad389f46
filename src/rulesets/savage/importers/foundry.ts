import { z } from 'zod';
import { InputError } from '../../../dice/input-error.js';
import { type Importer, looseNumber, partOf, rowsOf } from '../../../engine/importing.js';
import type { Draft } from '../../../engine/preparation.js';
import { slug } from '../../../engine/words.js';
import { RANKS } from '../decking/programs.js';
import type { Trait } from '../trait.js';
import { ATTRIBUTES, imported, traitOf } from './character.js';
import { bonusesOf, effectSchema } from './foundry-effects.js';

const die = z.object({ sides: z.coerce.number(), modifier: looseNumber });
const attribute = z.object({ die });
const effects = rowsOf(effectSchema);

const statistics = z.object({
  wildcard: z.boolean().optional(),
  attributes: z.object({ smarts: attribute, spirit: attribute, vigor: attribute }),
  stats: z.object({
    // The value can be text, as in "14(4)".
    toughness: z.object({ value: z.union([z.number(), z.string()]).nullish(), armor: looseNumber }),
    size: looseNumber,
  }),
  details: z.object({ autoCalcToughness: z.boolean().optional() }).optional(),
  advances: z
    .object({
      mode: z.string().optional(),
      value: looseNumber,
      list: rowsOf(z.object({ planned: z.boolean().optional() })),
    })
    .prefault({ value: 0, list: [] }),
  bennies: z.object({ max: looseNumber }).optional(),
});

type Statistics = z.output<typeof statistics>;
type Bonus = (key: string) => number;

const item = z.looseObject({ name: z.string(), type: z.string().transform(slug), effects });
const actorFile = z.object({ name: z.string(), type: z.string(), items: rowsOf(item), effects });

const ADVANCES_A_RANK = 4;

export const foundry: Importer = {
  tool: 'Foundry VTT',
  recognizes: (data) => typeof data.type === 'string' && typeof bodyOf(data) === 'object',
  read(data) {
    if (!isSwadeCharacter(data))
      throw new InputError('it holds no Savage Worlds character; export an actor from a world that runs SWADE');
    const actor = partOf(actorFile, data);
    const body = partOf(statistics, bodyOf(data));
    const passedOn = actor.items.flatMap((one) => one.effects.filter(({ transfer }) => transfer));
    const bonus = bonusesOf([...actor.effects, ...passedOn]);
    const items = (type: string): typeof actor.items => actor.items.filter((one) => one.type === type);
    const names = (type: string): string[] => items(type).map(({ name }) => name);
    const withBonus = ({ sides, modifier }: z.output<typeof die>, key: (part: string) => string): Trait =>
      traitOf(sides + bonus(key('sides')), modifier + bonus(key('modifier')));
    const wildCard = actor.type === 'character' || Boolean(body.wildcard);
    return imported({
      name: actor.name,
      wildCard,
      rank: rankOf(body),
      toughness: toughnessOf(body, bonus),
      armor: Math.max(
        body.stats.toughness.armor,
        ...(body.details?.autoCalcToughness ? items('armor').map(wornArmor) : []),
      ),
      // Foundry gives Extras a count of Bennies that they never use.
      bennies: wildCard ? body.bennies?.max : undefined,
      attributes: Object.fromEntries(
        ATTRIBUTES.map((id) => [id, withBonus(body.attributes[id].die, (part) => `attributes.${id}.die.${part}`)]),
      ),
      skills: items('skill').map((skill) => [
        skill.name,
        withBonus(partOf(attribute, bodyOf(skill)).die, (part) => `@Skill{${skill.name}}[die.${part}]`),
      ]),
      edges: names('edge'),
      hindrances: names('hindrance'),
      powers: names('power'),
    });
  },
};

/** Old files keep it under `data`. */
function bodyOf({ system, data }: Draft): unknown {
  return system ?? data;
}

function isSwadeCharacter(data: Draft): boolean {
  return z.object({ attributes: z.object({ smarts: z.object({}) }) }).safeParse(bodyOf(data)).success;
}

/** The stored Rank is stale. */
function rankOf({ advances: { mode, value, list } }: Statistics): string {
  const taken = mode === 'expanded' ? list.filter(({ planned }) => !planned).length : value;
  return RANKS[Math.min(RANKS.length - 1, Math.max(0, Math.floor(taken / ADVANCES_A_RANK)))] as string;
}

const EQUIPPED = 3;

const onTorso = z.object({
  armor: looseNumber,
  equipStatus: z.literal(EQUIPPED),
  locations: z.object({ torso: z.literal(true) }),
});

/** Where Foundry works armor out, the stored total is stale. */
function wornArmor(gear: Draft): number {
  return onTorso.safeParse(bodyOf(gear)).data?.armor ?? 0;
}

/** Without worn armor. */
function toughnessOf({ details, attributes, stats }: Statistics, bonus: Bonus): number {
  const stored = Number.parseInt(String(stats.toughness.value), 10);
  if (!details?.autoCalcToughness && !Number.isNaN(stored)) return stored - stats.toughness.armor;
  const { sides, modifier } = attributes.vigor.die;
  const vigor = Math.floor((sides + bonus('attributes.vigor.die.sides')) / 2) + Math.floor(Math.max(0, modifier) / 2);
  return Math.max(1, 2 + vigor + stats.size + bonus('stats.size') + bonus('stats.toughness.value'));
}
