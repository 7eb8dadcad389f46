import { memoize } from 'es-toolkit';
import { z } from 'zod';
import { hackerFields, withId } from '../../kit/scenario-fields.js';
import { compiled } from '../../model/compiled.js';
import { expecting, list, name, oneOf, record, reference, toggle, wholeNumber } from '../../model/fields.js';
import { slug, titled } from '../../model/words.js';
import { programField, RANKS } from './decking/programs.js';
import type { Plug } from './network.js';
import { bonusOf, sidesOf, type Trait, traitSchema, UNSKILLED } from './trait.js';

/** The skills that netrunning calls for. A device may name any other. */
export const SKILLS = [
  'hacking',
  'research',
  'notice',
  'electronics',
  'science',
  'boating',
  'driving',
  'piloting',
  'shooting',
];

export const HACKER_EDGE = 'Hacker';
export const UNPLUGGED = 'Unplugged';
export const LUCK = ['Luck', 'Great Luck'];
export const BAD_LUCK = 'Bad Luck';
export const USUAL_BENNIES = 3;

const attribute = traitSchema.default('d6');

export const sheetSchema = record({
  ...hackerFields,
  wildCard: toggle.default(true),
  attributes: record({ smarts: attribute, spirit: attribute, vigor: attribute }).prefault({}),
  skills: z.record(reference, traitSchema, expecting('skills with their dice, such as "hacking: d8"')).default({}),
  edges: list(name, 100),
  hindrances: list(name, 100),
  plugs: oneOf(['wireless', 'cabled', 'both']).default('wireless'),
  vci: toggle.default(false),
  firewall: wholeNumber(1, 50).default(4),
  /** Without worn armor. */
  toughness: wholeNumber(1, 50).optional(),
  /** Worn, which stops bullets and not security. */
  armor: wholeNumber(0, 50).default(0),
  bennies: wholeNumber(0, 20).optional(),
  rank: oneOf(RANKS).default('novice'),
  /** A Combat Decker's. */
  programs: list(programField, 30),
  programPoints: wholeNumber(0, 200).optional(),
}).transform((sheet) => ({
  ...withId(sheet),
  toughness: sheet.toughness ?? toughnessFrom(sheet.attributes.vigor),
  bennies: sheet.bennies ?? startingBennies(sheet),
}));

export type Sheet = z.output<typeof sheetSchema>;

export const STOCK_HACKER = {
  name: 'Netrunner',
  attributes: { smarts: 'd8' },
  skills: { hacking: 'd8', research: 'd8', notice: 'd6', electronics: 'd6' },
  plugs: 'both',
};

export function toughnessFrom(vigor: Trait): number {
  return 2 + sidesOf(vigor) / 2 + Math.floor(Math.max(0, bonusOf(vigor)) / 2);
}

interface Lucky {
  readonly wildCard: boolean;
  readonly edges: readonly string[];
  readonly hindrances: readonly string[];
}

export function startingBennies(sheet: Lucky): number {
  const luck = LUCK.findLastIndex((edge) => timesTaken(sheet, edge) > 0) + 1;
  return sheet.wildCard ? USUAL_BENNIES + luck - Number(isHindered(sheet, BAD_LUCK)) : luck;
}

/** The Unplugged have none, whatever their sheet's `plugs`. */
export function hasPlug(sheet: Sheet, plug: Plug): boolean {
  return (sheet.plugs === plug || sheet.plugs === 'both') && !isHindered(sheet, UNPLUGGED);
}

/** Everyone has these at d4. */
const CORE_SKILLS = ['notice', 'athletics', 'persuasion'];

export function skillOf({ skills }: Pick<Sheet, 'skills'>, skill: string): Trait {
  if (Object.hasOwn(skills, skill)) return skills[skill] as Trait;
  return CORE_SKILLS.includes(skill) ? 'd4' : UNSKILLED;
}

const SKILL_NAMES = new Map(SKILLS.map((skill) => [skill, titled(skill)]));

/** Every die is labeled with it, so the usual skills' are looked up. */
export function skillName(skill: string): string {
  return SKILL_NAMES.get(skill) ?? titled(skill);
}

export function isTrained(sheet: Sheet, skill: string): boolean {
  return skillOf(sheet, skill) !== UNSKILLED;
}

/** Sheets write "Improved Level Headed" as "Level Headed (Imp)" too, and "Bad Luck" as "Bad Luck (Major)". */
export function plainName(name: string): string {
  return slug(name)
    .replace(/\bimp\b/, 'improved')
    .replace(/-(major|minor)$/, '')
    .split('-')
    .sort()
    .join();
}

const edgeCounts = compiled((edges: readonly string[]) =>
  memoize((edge: string) => edges.filter((taken) => plainName(taken) === plainName(edge)).length),
);

export function timesTaken({ edges }: { readonly edges: readonly string[] }, edge: string): number {
  return edges.length === 0 ? 0 : edgeCounts(edges)(edge);
}

export function isHindered({ hindrances }: Pick<Lucky, 'hindrances'>, hindrance: string): boolean {
  return timesTaken({ edges: hindrances }, hindrance) > 0;
}
