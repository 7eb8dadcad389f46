import { uniqBy } from 'es-toolkit';
import type { Modifier } from '../../dice/roll.js';
import { compiled } from '../../model/compiled.js';
import { slug } from '../../model/words.js';
import type { Person } from './sheet.js';
import type { Condition } from './state.js';

// The core game's advantages and disadvantages that touch a roll in a run.

/** What a trait can add to: every HT roll, those against death or fainting, every skill, or initiative. */
export type Bonus = 'health' | 'survival' | 'consciousness' | 'skill' | 'initiative';

export interface Trait extends Readonly<Partial<Record<Bonus, number>>> {
  readonly name: string;
  /** Of the traits in one family, only the first listed counts. */
  readonly family?: string;
  /** A number after its name multiplies its bonus. */
  readonly hasLevels?: boolean;
  /** What the shock penalty is multiplied by. */
  readonly shock?: number;
  /** Uses in one run. */
  readonly luck?: number;
  readonly sparesHeart?: boolean;
}

/** Whoever may have traits. An AI has no person, and so none. */
interface Bearer {
  readonly person: Person | undefined;
  readonly condition: Condition;
}

export const METABOLIC_IMMUNITY = 'Immunity to Metabolic Hazards';

export const ADVANTAGES: readonly Trait[] = [
  { name: 'Ridiculous Luck', family: 'luck', luck: 6 },
  { name: 'Extraordinary Luck', family: 'luck', luck: 2 },
  { name: 'Luck', family: 'luck', luck: 1 },
  { name: 'High Pain Threshold', shock: 0 },
  { name: 'Combat Reflexes', initiative: 1 },
  { name: 'Very Fit', family: 'fitness', health: 2 },
  { name: 'Fit', family: 'fitness', health: 1 },
  { name: 'Hard to Kill', hasLevels: true, survival: 1 },
  { name: 'Hard to Subdue', hasLevels: true, consciousness: 1 },
  { name: METABOLIC_IMMUNITY, sparesHeart: true },
];

export const DISADVANTAGES: readonly Trait[] = [
  { name: 'Low Pain Threshold', shock: 2 },
  { name: 'Very Unfit', family: 'fitness', health: -2 },
  { name: 'Unfit', family: 'fitness', health: -1 },
  { name: 'Easy to Kill', hasLevels: true, survival: -1 },
  { name: 'Phobia (Machines)', skill: -2 },
  // Two points of DX.
  { name: 'Neurological Disorder', initiative: -0.5 },
];

const TRAITS = [...ADVANTAGES, ...DISADVANTAGES];
export const WORST_SHOCK = 4;
const NONE: readonly never[] = [];

/** `Hard to Kill 2` is the trait at level 2. */
function readName(written: string): { id: string; level: number } {
  const [, id = '', level = '1'] = /^(.*?)(?:-(\d{1,2}))?$/.exec(slug(written)) ?? [];
  return { id, level: Number(level) };
}

export function traitCalled(written: string): Trait | undefined {
  const { id } = readName(written);
  return TRAITS.find(({ name }) => slug(name) === id);
}

type Held = Trait & { readonly level: number };

function traitsCalled(names: readonly string[]): Held[] {
  const written = names.map(readName);
  const held = TRAITS.flatMap((trait) => {
    const level = written.find(({ id }) => id === slug(trait.name))?.level;
    return level ? [{ ...trait, level: trait.hasLevels ? level : 1 }] : [];
  });
  return uniqBy(held, ({ family, name }) => family ?? name);
}

const ownTraits = compiled(({ advantages, disadvantages }: Person) => traitsCalled([...advantages, ...disadvantages]));

function withInflicted(person: Person, inflicted: NonNullable<Condition['inflicted']>): Held[] {
  const stock = inflicted.flatMap(({ name, penalty }) => (penalty ? [] : [name]));
  return [
    ...traitsCalled([...person.advantages, ...person.disadvantages, ...stock]),
    ...inflicted.flatMap(({ name, penalty }) => (penalty ? [{ name, skill: -penalty, level: 1 }] : [])),
  ];
}

/** Those on the sheet, and those that Program has inflicted. */
export function traitsOf({ person, condition: { inflicted } }: Bearer): readonly Held[] {
  if (!person) return NONE;
  if (inflicted) return withInflicted(person, inflicted);
  return person.advantages.length + person.disadvantages.length > 0 ? ownTraits(person) : NONE;
}

export function traitModifiers(fighter: Bearer, bonus: Bonus): readonly Modifier[] {
  const traits = traitsOf(fighter);
  if (traits.length === 0) return NONE;
  return traits.flatMap(({ name, level, [bonus]: value }) => (value ? [{ label: name, value: value * level }] : []));
}

export function shockPenalty(fighter: Bearer): number {
  const felt = Math.min(fighter.condition.shock, WORST_SHOCK);
  return felt === 0 ? 0 : traitsOf(fighter).reduce((penalty, { shock = 1 }) => penalty * shock, felt);
}
