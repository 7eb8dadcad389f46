import { z } from 'zod';
import { bodyOf, FOUNDRY, isFoundryDocument } from '../../../kit/foundry.js';
import { type Effects, effectSchema } from '../../../kit/foundry-effects.js';
import { type Importer, leftOut, looseNumber, partOf, rowsOf } from '../../../kit/importing.js';
import type { Draft } from '../../../model/scenario.js';
import { slug } from '../../../model/words.js';
import { toughnessFrom, USUAL_BENNIES } from '../sheet.js';
import { bonusOf, sidesOf, type Trait } from '../trait.js';
import { ATTRIBUTES, type Character, imported, playedAs, rankAt, traitOf } from './character.js';
import { protectionOf } from './foundry-armor.js';
import { SwadeEffects } from './foundry-effects.js';

const trait = z.object({
  die: z.object({ sides: z.coerce.number(), modifier: looseNumber }),
  'wild-die': z.object({ sides: looseNumber }).nullish(),
  /** The one that a skill is linked to. */
  attribute: z.string().nullish(),
});

const statistics = z.object({
  wildcard: z.boolean().optional(),
  attributes: z.object({ smarts: trait, spirit: trait, vigor: trait }),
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

const bearer = { _id: z.string().nullish(), name: z.string(), effects: rowsOf(effectSchema) };
const item = z.looseObject({ ...bearer, type: z.string().transform(slug) });
const actorFile = z.object({ ...bearer, type: z.string(), items: rowsOf(item) });

type Item = z.output<typeof item>;

const ADVANCES_A_RANK = 4;
const WILD_DIE = 6;

export const foundry: Importer = {
  tool: FOUNDRY,
  recognizes: (data) => isFoundryDocument(data) && isSwadeCharacter(data),
  read(data) {
    const actor = partOf(actorFile, data);
    const body = partOf(statistics, bodyOf(data));
    const effects = new SwadeEffects(actor, actor.items);
    const items = (type: string): Item[] => actor.items.filter((one) => one.type === type);
    const names = (type: string): string[] => items(type).map(({ name }) => name);
    const wildCard = actor.type === 'character' || Boolean(body.wildcard);
    const attributes = ATTRIBUTES.map((id) => attributeOf(body, id));
    const skills = items('skill').map(skillOf);
    const result = imported({
      name: actor.name,
      wildCard,
      rank: rankOf(body),
      ...defensesOf(body, items('armor'), effects),
      // Foundry gives Extras a count of Bennies that they never use.
      bennies: wildCard && body.bennies ? benniesOf(body.bennies.max, effects) : undefined,
      attributes: Object.fromEntries(attributes.map((one) => [one.name, rolledAs(one, effects)])),
      skills: skills.map((one) => [one.name, rolledAs(one, effects)]),
      edges: names('edge'),
      hindrances: names('hindrance'),
      powers: names('power'),
    });
    const played = [...names('edge'), ...names('hindrance')].flatMap((name) => playedAs(name) ?? []);
    const otherWildDice = [...attributes, ...skills]
      .filter((one) => wildCard && (one['wild-die']?.sides || WILD_DIE) !== WILD_DIE)
      .map(({ name }) => name);
    return {
      ...result,
      left: [
        ...result.left,
        ...effects.leftOut((name) => played.some((one) => one === playedAs(name))),
        ...leftOut('Wild Dice that are not a d6', otherWildDice),
      ],
    };
  },
};

function isSwadeCharacter(data: Draft): boolean {
  return z.object({ attributes: z.object({ smarts: z.object({}) }) }).safeParse(bodyOf(data)).success;
}

/** Luck without an effect of its own leaves Foundry's count at the usual one, so then the sheet works it out. */
function benniesOf(stored: number, effects: Effects): number | undefined {
  const total = effects.value(['bennies.max'], stored);
  return stored === USUAL_BENNIES && total === stored ? undefined : Math.max(0, total);
}

/** The stored Rank is stale. */
function rankOf({ advances: { mode, value, list } }: Statistics): string {
  const taken = mode === 'expanded' ? list.filter(({ planned }) => !planned).length : value;
  return rankAt(taken / ADVANCES_A_RANK);
}

/** An attribute or a skill, as the file has it. */
interface StoredTrait extends z.output<typeof trait> {
  readonly name: string;
  /** The keys by which an effect can name a part of its die. */
  keys(part: 'sides' | 'modifier'): string[];
}

function attributeOf({ attributes }: Statistics, id: (typeof ATTRIBUTES)[number]): StoredTrait {
  return { ...attributes[id], name: id, attribute: id, keys: (part) => [`attributes.${id}.die.${part}`] };
}

function skillOf(skill: Item): StoredTrait {
  const { name, _id: id } = skill;
  const keys = (part: string): string[] => [name, ...(id ? [id] : [])].map((one) => `@skill{${one}}[die.${part}]`);
  return { ...partOf(trait, bodyOf(skill)), name, keys };
}

/** The die itself, without what is added to its rolls. */
function dieOf({ die, keys }: StoredTrait, effects: Effects): Trait {
  return traitOf(effects.value(keys('sides'), die.sides), effects.withoutBonuses(keys('modifier'), die.modifier));
}

/** A global modifier is on every Trait, or on one attribute and its skills. */
function rolledAs(stored: StoredTrait, effects: Effects): Trait {
  const die = dieOf(stored, effects);
  const globals = ['trait', stored.attribute].map((group) => `stats.globalMods.${group}`);
  return traitOf(sidesOf(die), bonusOf(die) + effects.bonus([...stored.keys('modifier'), ...globals]));
}

/** Where Foundry works these out, the stored totals are stale. Where they are typed in, it applies no effect to them. */
function defensesOf(body: Statistics, gear: readonly Item[], effects: Effects): Pick<Character, 'toughness' | 'armor'> {
  const { value, armor } = body.stats.toughness;
  const stored = Number.parseInt(String(value), 10);
  const isTyped = !body.details?.autoCalcToughness;
  if (isTyped && !Number.isNaN(stored)) return { toughness: stored - armor, armor };
  const protection = isTyped ? { armor, toughness: 0 } : protectionOf(gear.map(bodyOf));
  const vigor = dieOf(attributeOf(body, 'vigor'), effects);
  const toughness = toughnessFrom(vigor) + effects.value(['stats.size'], body.stats.size) + protection.toughness;
  return {
    toughness: Math.max(1, effects.value(['stats.toughness.value'], toughness)),
    armor: Math.max(0, effects.value(['stats.toughness.armor'], protection.armor)),
  };
}
