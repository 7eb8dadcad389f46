import { clamp, partition } from 'es-toolkit';
import { crewNumbers } from '../../../kit/crew-numbers.js';
import { type Imported, leftOut } from '../../../kit/importing.js';
import { slug } from '../../../model/words.js';
import { CREW_SOURCES } from '../crew.js';
import { BACKGROUND } from '../decking/decker.js';
import { programField, RANKS } from '../decking/programs.js';
import { CORE_EDGES, HESITANT } from '../edges.js';
import { BAD_LUCK, HACKER_EDGE, plainName, STOCK_HACKER, UNPLUGGED } from '../sheet.js';
import type { Trait } from '../trait.js';

export const ATTRIBUTES = ['smarts', 'spirit', 'vigor'] as const;

/** What any tool knows of a Savage Worlds character. */
export interface Character {
  readonly name: string;
  readonly wildCard: boolean;
  readonly rank: string;
  readonly toughness: number;
  readonly armor: number;
  readonly bennies?: number;
  readonly attributes: Readonly<Record<string, Trait>>;
  readonly skills: readonly (readonly [name: string, trait: Trait])[];
  readonly edges: readonly string[];
  readonly hindrances: readonly string[];
  readonly powers: readonly string[];
}

export const EDGES = [
  HACKER_EDGE,
  ...CORE_EDGES,
  BACKGROUND,
  'Arcane Resistance',
  'Improved Arcane Resistance',
  'Channeling',
  'Concentration',
  'New Powers',
  'Power Points',
  'Power Surge',
  'Rapid Recharge',
  'Improved Rapid Recharge',
  'Soul Drain',
];

export const HINDRANCES = [UNPLUGGED, BAD_LUCK, HESITANT];

/** Each step past d12 is a bonus of 1. */
export function traitOf(sides: number, modifier: number): Trait {
  const bonus = modifier + Math.max(0, Math.floor((sides - 12) / 2));
  return `d${Math.min(12, Math.max(4, sides))}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

/** Novice is 0, and nothing is above Legendary. */
export function rankAt(place: number): string {
  return RANKS[clamp(Math.floor(place), 0, RANKS.length - 1)] as string;
}

export function imported({ skills, edges, hindrances, powers, ...rest }: Character): Imported {
  const trained = Object.fromEntries(
    skills.map(([name, trait]) => [slug(name), trait] as const).filter(([id]) => id && !id.startsWith('unskilled')),
  );
  const [usedEdges, otherEdges] = sorted(edges, EDGES);
  const [usedHindrances, otherHindrances] = sorted(hindrances, HINDRANCES);
  // Another Arcane Background's powers are no programs, though they share their names.
  const programOf = (power: string): string | undefined =>
    usedEdges.includes(BACKGROUND) ? programField.safeParse(withoutNote(power)).data : undefined;
  const [programs, otherPowers] = partition(powers, (power) => programOf(power) !== undefined);
  const { hacking } = STOCK_HACKER.skills;
  return {
    sheet: {
      ...rest,
      skills: { hacking, ...trained },
      edges: usedEdges,
      hindrances: usedHindrances,
      programs: [...new Set(programs.map(programOf))],
      plugs: STOCK_HACKER.plugs,
    },
    filled: [
      ...('hacking' in trained ? [] : [`The character has no Hacking, so it is the stock ${hacking}.`]),
      'The Firewall is the stock one, and the plugs are both wireless and cabled.',
    ],
    left: [
      ...leftOut('Edges that these rules do not use', otherEdges),
      ...leftOut('Hindrances that these rules do not use', otherHindrances),
      ...leftOut("Powers that are no Combat Decker's programs", otherPowers),
    ],
    crew: crewNumbers(
      CREW_SOURCES,
      skills.map(([name, level]) => ({ name, level })),
    ),
  };
}

/** Those that the rules use, in the rules' own spelling, and the others. */
function sorted(names: readonly string[], known: readonly string[]): [used: string[], others: string[]] {
  return [names.flatMap((name) => matchOf(name, known) ?? []), names.filter((name) => !matchOf(name, known))];
}

export function matchOf(name: string, known: readonly string[]): string | undefined {
  return [name, withoutNote(name)].flatMap((form) => known.filter((one) => plainName(one) === plainName(form)))[0];
}

/** The rules' own spelling of an Edge or Hindrance that they play. */
export function playedAs(name: string): string | undefined {
  return matchOf(name, [...EDGES, ...HINDRANCES]);
}

/** "Unplugged (Major)" as "Unplugged". */
function withoutNote(name: string): string {
  return name.split('(')[0] as string;
}
