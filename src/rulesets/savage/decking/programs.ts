import type { z } from 'zod';
import { oneOf, typed } from '../../../model/fields.js';
import { slug } from '../../../model/words.js';

export const RANKS = ['novice', 'seasoned', 'veteran', 'heroic', 'legendary'] as const;

export interface ProgramModifier {
  readonly id: string;
  readonly label: string;
  readonly cost: number;
}

export interface Program {
  readonly label: string;
  readonly rank: (typeof RANKS)[number];
  /** Before the discount. */
  readonly points: number;
  /** It works only against drones and synths, and costs a point less. */
  readonly starred?: boolean;
  /** `either` helps the willing and hinders the rest. */
  readonly aim: 'foe' | 'friend' | 'either' | 'self' | 'self-or-foe';
  /** Wherever it is run, it works on a drone or synth only if the Hacking total meets that one's Firewall too. */
  readonly onOnlookers?: boolean;
  /** In rounds, counting the first. */
  readonly lasts?: number;
  /** The decker has to be next to the target, which is for the GM to say. */
  readonly touch?: boolean;
  /** It also works on a target that is out of the fight. */
  readonly onTheFallen?: boolean;
  /** It covers an area even without a modifier. */
  readonly area?: boolean;
  /** The cost of each added target. */
  readonly extra?: number;
  /** The Trait with which the victim has to match the Hacking total. */
  readonly opposedBy?: string;
  /** The Trait with which the victim resists at once, at −2 after a raise. */
  readonly resistedBy?: string;
  /** The Trait that the victim rolls each turn to shake it off. */
  readonly shakenOffBy?: string;
  /** What it gives on a success and on a raise. */
  readonly gives: readonly [string, string?];
  readonly modifiers?: readonly ProgramModifier[];
}

function modifier(id: string, label: string, cost: number): ProgramModifier {
  return { id, label, cost };
}

const AREA = [modifier('medium', 'a medium area', 2), modifier('large', 'a large area', 3)];
const LARGER = modifier('large', 'a large area', 1);
const STRONG = modifier('strong', "Strong, for −2 on the victim's roll", 1);
const MORE_DAMAGE = modifier('damage', '+1d6 damage', 2);
const DAMAGE = ['2d6 damage', '3d6 damage'] as const;

// biome-ignore format: one row a program
const TABLE = {
  'arcane-protection': { label: 'Arcane Protection', rank: 'novice', points: 1, aim: 'friend', lasts: 5, extra: 1, gives: ['−2 to hostile programs', '−4 to hostile programs'] },
  blast: { label: 'Blast', rank: 'seasoned', points: 3, starred: true, aim: 'foe', area: true, gives: DAMAGE, modifiers: [LARGER, MORE_DAMAGE] },
  blind: { label: 'Blind', rank: 'novice', points: 2, aim: 'foe', shakenOffBy: 'vigor', gives: ['−2 to anything that needs sight', '−4 to anything that needs sight'], modifiers: [...AREA, STRONG] },
  bolt: { label: 'Bolt', rank: 'novice', points: 1, starred: true, aim: 'foe', gives: DAMAGE, modifiers: [MORE_DAMAGE] },
  'boost-lower-trait': { label: 'Boost/Lower Trait', rank: 'novice', points: 3, aim: 'either', lasts: 5, extra: 2, shakenOffBy: 'spirit', gives: ['one die type', 'two die types'], modifiers: [STRONG] },
  burst: { label: 'Burst', rank: 'novice', points: 2, starred: true, aim: 'foe', area: true, gives: DAMAGE, modifiers: [MORE_DAMAGE] },
  confusion: { label: 'Confusion', rank: 'novice', points: 1, aim: 'foe', area: true, gives: ['Distracted or Vulnerable for a turn', 'Distracted and Vulnerable for a turn'], modifiers: [LARGER] },
  'damage-field': { label: 'Damage Field', rank: 'seasoned', points: 4, starred: true, aim: 'friend', onOnlookers: true, lasts: 5, gives: ['damage each turn to the drones and synths next to them'], modifiers: [modifier('damage', '2d6 in place of 2d4', 2)] },
  deflection: { label: 'Deflection', rank: 'novice', points: 2, aim: 'friend', lasts: 5, extra: 1, gives: ['−2 to melee or to ranged attacks on them', '−2 to all attacks on them'] },
  dispel: { label: 'Dispel', rank: 'novice', points: 1, aim: 'either', onTheFallen: true, gives: ['the end of a program'], modifiers: [modifier('all', 'all of its programs', 3)] },
  divination: { label: 'Divination', rank: 'seasoned', points: 5, aim: 'self', lasts: 50, gives: ['an entity of the datanet to question', 'a forthcoming entity of the datanet to question'] },
  empathy: { label: 'Empathy', rank: 'novice', points: 1, starred: true, aim: 'foe', lasts: 5, extra: 1, opposedBy: 'spirit', gives: ['+1 to social rolls against them', '+2 to social rolls against them'] },
  entangle: { label: 'Entangle', rank: 'novice', points: 2, aim: 'foe', shakenOffBy: 'strength', gives: ['Entangled', 'Bound'], modifiers: AREA },
  fear: { label: 'Fear', rank: 'novice', points: 2, starred: true, aim: 'foe', resistedBy: 'spirit', gives: ['panic, or for a Wild Card a roll on the Fear Table'], modifiers: AREA },
  illusion: { label: 'Illusion', rank: 'novice', points: 3, starred: true, aim: 'self', onOnlookers: true, lasts: 5, gives: ['an image that drones and synths need a Smarts roll to doubt', 'an image that drones and synths need a Smarts roll at −2 to doubt'], modifiers: [modifier('sound', 'sound', 1), { ...STRONG, cost: 2 }] },
  invisibility: { label: 'Invisibility', rank: 'seasoned', points: 5, starred: true, aim: 'friend', onOnlookers: true, lasts: 5, extra: 3, gives: ['−4 for drones and synths to see or target them', '−6 for drones and synths to see or target them'] },
  malware: { label: 'Malware', rank: 'seasoned', points: 4, starred: true, aim: 'foe', touch: true, opposedBy: 'spirit', gives: ['a level of Fatigue now, and at each sunset'] },
  'mind-wipe': { label: 'Mind Wipe', rank: 'veteran', points: 3, starred: true, aim: 'foe', onTheFallen: true, opposedBy: 'smarts', gives: ['30 minutes of memory gone', 'hours of memory gone'], modifiers: [modifier('rewrite', 'rewriting the memory', 1), modifier('fast', 'done in one action', 2)] },
  'object-reading': { label: 'Object Reading', rank: 'seasoned', points: 2, starred: true, aim: 'foe', onTheFallen: true, gives: ['a vague sense of its past', 'its past in detail'] },
  puppet: { label: 'Puppet', rank: 'veteran', points: 3, starred: true, aim: 'foe', lasts: 5, extra: 2, opposedBy: 'spirit', gives: ['obedience to harmless orders', 'obedience to any order'], modifiers: [modifier('mind-rider', 'Mind Rider, to speak and sense through it', 1)] },
  'sloth-speed': { label: 'Sloth/Speed', rank: 'seasoned', points: 2, aim: 'either', lasts: 5, extra: 1, shakenOffBy: 'spirit', gives: ['half or double movement'], modifiers: [...AREA, STRONG] },
  slumber: { label: 'Slumber', rank: 'seasoned', points: 2, starred: true, aim: 'foe', lasts: 600, resistedBy: 'spirit', gives: ['sleep'], modifiers: AREA },
  sound: { label: 'Sound', rank: 'novice', points: 1, aim: 'self-or-foe', opposedBy: 'smarts', gives: ["a noise of the decker's choosing"], modifiers: [modifier('mobile', 'a moving source', 1)] },
  'speak-language': { label: 'Speak Language', rank: 'novice', points: 1, aim: 'friend', lasts: 100, extra: 1, gives: ['a language', 'a language and its slang'] },
  stun: { label: 'Stun', rank: 'novice', points: 2, aim: 'foe', resistedBy: 'vigor', shakenOffBy: 'vigor', gives: ['Stunned'], modifiers: AREA },
  'warriors-gift': { label: "Warrior's Gift", rank: 'seasoned', points: 4, starred: true, aim: 'friend', lasts: 5, extra: 1, gives: ['a Combat Edge, against drones and synths', 'an Improved Combat Edge, against drones and synths'] },
} satisfies Record<string, Program>;

export type ProgramId = keyof typeof TABLE;
export const PROGRAMS: Record<ProgramId, Program> = TABLE;
export const PROGRAM_IDS = Object.keys(TABLE) as [ProgramId, ...ProgramId[]];

export const DAMAGING: readonly ProgramId[] = ['bolt', 'burst', 'blast'];

const OTHER_NAMES = new Map<string, ProgramId>([
  ['boost-trait', 'boost-lower-trait'],
  ['lower-trait', 'boost-lower-trait'],
  ['sloth', 'sloth-speed'],
  ['speed', 'sloth-speed'],
  ['sound-silence', 'sound'],
]);

export const programField: z.ZodType<ProgramId> = typed(
  (name) => OTHER_NAMES.get(slug(name)) ?? name,
  oneOf(PROGRAM_IDS),
);

/** The discount is taken once, on the base cost. */
export function baseCost({ points, starred }: Program): number {
  return starred ? Math.max(1, points - 1) : points;
}

export function coversArea({ area }: Program, modifiers: readonly string[]): boolean {
  return Boolean(area) || modifiers.includes('medium') || modifiers.includes('large');
}

export function totalCost(program: Program, modifiers: readonly string[], targets: number): number {
  const added = coversArea(program, modifiers) ? 0 : Math.max(0, targets - 1) * (program.extra ?? 0);
  return (program.modifiers ?? []).reduce(
    (sum, { id, cost }) => sum + (modifiers.includes(id) ? cost : 0),
    baseCost(program) + added,
  );
}
