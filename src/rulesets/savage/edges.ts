import type { Modifier } from '../../dice/roll.js';
import { compiled } from '../../model/compiled.js';
import { slug } from '../../model/words.js';
import { MOST_WOUNDS } from './damage.js';
import { LUCK, type Sheet, skillOf, timesTaken } from './sheet.js';
import { bonusOf } from './trait.js';

// The core game's Edges and Hindrances that touch a roll in a run.

/** Each adds 2 to every roll of its skill, or to the rolls of these rules. */
const BONUSES: readonly Bonus[] = [
  { edge: 'Alertness', skill: 'notice' },
  { edge: 'Investigator', skill: 'research' },
  { edge: 'Scholar (Science)', skill: 'science' },
  { edge: 'Combat Reflexes', rules: ['rally', 'come-to'] },
  { edge: 'Iron Jaw', rules: ['soak'] },
];

interface Bonus {
  readonly edge: string;
  readonly skill?: string;
  readonly rules?: readonly string[];
}

const BONUS = 2;

/** A hacker, or a target in a fight. */
export type EdgeHolder = Pick<Sheet, 'edges' | 'skills' | 'modifiers'>;

// An Edge and its better form, which takes its place.
const NERVES = ['Nerves of Steel', 'Improved Nerves of Steel'];
const NAILS = ['Tough as Nails', 'Tougher than Nails'];
const HARD_TO_KILL = ['Hard to Kill', 'Harder to Kill'];
const LEVEL_HEADED = ['Level Headed', 'Improved Level Headed'];
const DODGE = ['Dodge', 'Improved Dodge'];

export const ELAN: Modifier = { label: 'Elan', value: BONUS };
export const ACE = 'Ace';
export const QUICK = 'Quick';
export const HESITANT = 'Hesitant';

export const CORE_EDGES: readonly string[] = [
  ...BONUSES.map(({ edge }) => edge),
  ...[...NERVES, ...NAILS, ...HARD_TO_KILL, ...LEVEL_HEADED, ...DODGE, ...LUCK],
  ...[ELAN.label, ACE, QUICK],
];

/** 2 for the better form, 1 for the plain one, and 0 for neither. */
function gradeOf(sheet: EdgeHolder, forms: readonly string[]): number {
  return sheet.edges.length === 0 ? 0 : forms.findLastIndex((edge) => timesTaken(sheet, edge) > 0) + 1;
}

/** A bonus that the sheet already has, in its skill's die or as a modifier of the same name, is not given twice. */
const bonusesOf = compiled((sheet: EdgeHolder) =>
  BONUSES.filter(
    ({ edge, skill }) =>
      timesTaken(sheet, edge) > 0 &&
      !(skill && bonusOf(skillOf(sheet, skill)) >= BONUS) &&
      !sheet.modifiers.some(({ label }) => slug(label) === slug(edge)),
  ),
);

/** What a hacker's Edges add to one roll. */
export function edgeModifiers(sheet: EdgeHolder, wounds: number, rule: string, trait: string): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const { edge, skill, rules } of bonusesOf(sheet))
    if (skill === trait || rules?.includes(rule)) modifiers.push({ label: edge, value: BONUS });
  const relief = wounds > 0 && reliefFromWounds(sheet, Math.min(wounds, MOST_WOUNDS), rule);
  if (relief) modifiers.push(relief);
  return modifiers;
}

function reliefFromWounds(sheet: EdgeHolder, penalty: number, rule: string): Modifier | undefined {
  if (rule === 'survive' && gradeOf(sheet, HARD_TO_KILL) > 0) return { label: 'Hard to Kill', value: penalty };
  const nerves = gradeOf(sheet, NERVES);
  return nerves > 0 ? { label: 'Nerves of Steel', value: Math.min(nerves, penalty) } : undefined;
}

/** One more incapacitates. */
export function mostWounds(sheet: Sheet): number {
  return sheet.wildCard ? MOST_WOUNDS + gradeOf(sheet, NAILS) : 0;
}

/** On a shot at them. */
export function dodgePenalty(holder: EdgeHolder): Modifier {
  return { label: 'Dodge', value: gradeOf(holder, DODGE) > 0 ? -BONUS : 0 };
}

export function isHarderToKill(sheet: Sheet): boolean {
  return gradeOf(sheet, HARD_TO_KILL) === 2;
}

/** How many Action Cards past the first they draw, to keep the best. */
export function extraCards(sheet: Sheet): number {
  return gradeOf(sheet, LEVEL_HEADED);
}
