import { partition } from 'es-toolkit';
import { crewNumbers } from '../../../kit/crew-numbers.js';
import { type Imported, leftOut } from '../../../kit/importing.js';
import { slug } from '../../../model/words.js';
import { CREW_SOURCES } from '../crew.js';
import { writtenSkill } from '../crew-skills.js';
import { type Sheet, STOCK_HACKER, sheetSchema } from '../scenario.js';
import { COUNTED_TALENTS, SLICING_TALENTS } from './talents.js';

export interface Skill {
  readonly name: string;
  /** The name of the one that it is rolled with, where that is known. */
  readonly characteristic: string | undefined;
  readonly ranks: number;
}

/** What any tool knows of a Star Wars character. A value of 0 is one that was never filled in. */
export interface Character {
  readonly name: string;
  /** As the tool calls it, in lower case. */
  readonly kind: string;
  readonly characteristics: ReadonlyMap<string, number>;
  readonly wounds: number;
  readonly strain: number;
  readonly skills: readonly Skill[];
  /** A ranked one is there once for each rank. */
  readonly talents: readonly string[];
  /** Force powers, signature abilities, and those of a species or an adversary. */
  readonly abilities: readonly string[];
  /** Boost and Setback dice on every Computers check. */
  readonly modifiers: readonly Omit<Sheet['modifiers'][number], 'actions'>[];
}

export const COMPUTERS = 'Computers';
const INTELLECT = 'Intellect';
const WITHOUT_STRAIN = ['minion', 'rival'];

export function imported(character: Character): Imported {
  const { name, kind, characteristics, skills, talents, abilities, modifiers } = character;
  const stock = sheetSchema.parse(STOCK_HACKER);
  const filled: string[] = [];
  const orStock = <Value>(label: string, value: Value | undefined, usual: Value): Value => {
    if (!value) filled.push(`The character has no ${label}, so it is the stock ${usual}.`);
    return value || usual;
  };
  const { characteristic = INTELLECT, ranks = 0 } = skills.find((skill) => skill.name === COMPUTERS) ?? {};
  const wounds = orStock('wound threshold', character.wounds, stock.wounds);
  const hasStrain = !WITHOUT_STRAIN.includes(kind);
  const sheet = {
    name: orStock('name', name, stock.name),
    intellect: orStock(characteristic, characteristics.get(characteristic), stock.intellect),
    computers: ranks,
    strain: hasStrain ? orStock('strain threshold', character.strain, stock.strain) : wounds,
    wounds,
    ...(modifiers.length > 0 && { modifiers }),
  };
  if (characteristic !== INTELLECT)
    filled.push(`Computers is rolled with ${characteristic}, so that stands for Intellect.`);
  if (!hasStrain) filled.push(`A ${kind} has no strain threshold, so it is the wound threshold.`);
  const otherSkills = skills.flatMap((skill) => (skill.ranks > 0 && skill.name !== COMPUTERS ? [skill.name] : []));
  return {
    sheet,
    filled,
    left: [
      ...talentsLeft(talents),
      ...leftOut('Powers and abilities', abilities),
      ...leftOut('Skills that slicing does not call for', otherSkills),
    ],
    crew: crewNumbers(
      CREW_SOURCES,
      skills.flatMap((skill) => {
        const value = characteristics.get(skill.characteristic ?? '');
        return value ? [{ name: skill.name, level: writtenSkill({ characteristic: value, ranks: skill.ranks }) }] : [];
      }),
    ),
  };
}

function talentsLeft(talents: readonly string[]): string[] {
  const isAmong = (known: object, name: string): boolean => Object.values(known).map(slug).includes(slug(name));
  const ranks = new Map<string, number>();
  for (const name of talents) ranks.set(name, (ranks.get(name) ?? 0) + 1);
  const ranked = (name: string): string => (ranks.get(name) === 1 ? name : `${name} ${ranks.get(name)}`);
  const uncounted = [...ranks.keys()].filter((name) => !isAmong(COUNTED_TALENTS, name));
  const [slicing, others] = partition(uncounted, (name) => isAmong(SLICING_TALENTS, name));
  return [
    ...leftOut('Slicing talents, which you can add as standing modifiers', slicing.map(ranked)),
    ...leftOut('Other talents', others.map(ranked)),
  ];
}
