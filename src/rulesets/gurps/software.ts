import type { z } from 'zod';
import { CatalogSection } from '../../kit/catalog-section.js';
import { withId } from '../../kit/scenario-fields.js';
import { dateField } from '../../model/dates.js';
import { name, oneOf, record, reference, wholeNumber } from '../../model/fields.js';

export const KINDS = {
  intrusion: 'Intrusion',
  'counter-intrusion': 'Counter-Intrusion',
  defensive: 'Defensive',
  'anti-software': 'Anti-Software',
  'anti-system': 'Anti-System',
  zap: 'Zap',
  wipe: 'Wipe',
  program: 'Program',
  utility: 'Utility',
} as const;

export type Kind = keyof typeof KINDS;

export const OFFENSIVE = ['anti-software', 'anti-system', 'zap', 'wipe', 'program'] as const;
export type Offensive = (typeof OFFENSIVE)[number];

export function isOffensive(kind: Kind): kind is Offensive {
  return (OFFENSIVE as readonly Kind[]).includes(kind);
}

export function isBlackIce(kind: Kind): boolean {
  return kind === 'zap' || kind === 'wipe' || kind === 'program';
}

export const HIGHEST_COMPLEXITY = 15;
/** The author's scale ends at 15, so anything from there to here is only a warning. */
export const complexityField = wholeNumber(1, 50);

/** How much lower a skill is than an Easy one, for the same points. */
const DIFFICULTIES = { easy: 0, average: 1, hard: 2, 'very-hard': 3 } as const;
type Difficulty = keyof typeof DIFFICULTIES;

const KNOWN_DIFFICULTIES = new Map<string, Difficulty>([
  ['hacking', 'very-hard'],
  ['operation', 'easy'],
]);

/** "Computer Hacking" and "Hacking" are the same skill. */
export const skillField: z.ZodType<string> = reference.transform((skill) =>
  skill.replace(/^computer-(hacking|operation)s?$/, '$1'),
);

export const PROGRAMS = new CatalogSection('programs', 'kind', {
  name: name.optional(),
  id: reference.optional(),
  kind: oneOf(Object.keys(KINDS) as Kind[]),
  complexity: complexityField,
  /** Without one, it is new on the scenario's date. */
  released: dateField.optional(),
  /** Copies to reinstall from. */
  spares: wholeNumber(0, 20).default(0),
  skill: skillField.optional(),
  difficulty: oneOf(Object.keys(DIFFICULTIES) as Difficulty[]).optional(),
  attribute: oneOf(['iq', 'dx']).optional(),
});

export const programSchema = record(PROGRAMS.fields).transform((program) =>
  withId({ ...program, name: program.name ?? KINDS[program.kind] }),
);

export type Program = z.output<typeof programSchema>;

export function stockPrograms(kinds: readonly Kind[], complexity: number): Program[] {
  return kinds.map((kind) => programSchema.parse({ kind, complexity }));
}

export const OBSOLESCENCE_RULES = ['table', 'linear', 'off'] as const;
export const OBSOLESCENCE = [0, -1, -2, -3, -5, -7, -9, -12, -15, -18];

/** The older program's penalty, when two are this many months apart. */
export function obsolescence(months: number, rule: (typeof OBSOLESCENCE_RULES)[number]): number | 'useless' {
  if (rule === 'off' || months <= 0) return 0;
  const penalty = OBSOLESCENCE[months];
  if (penalty === undefined) return 'useless';
  return rule === 'linear' ? -months : penalty;
}

export function utilityPoints(complexity: number): number {
  return complexity <= 5 ? 2 ** (complexity - 1) : 16 + 4 * (complexity - 5);
}

/** What a utility's points buy, relative to the attribute. */
export function utilityLevel({ skill = '', difficulty }: Program, complexity: number): number {
  const points = utilityPoints(complexity);
  const easy = points < 4 ? points - 1 : 1 + points / 4;
  return easy - DIFFICULTIES[KNOWN_DIFFICULTIES.get(skill) ?? difficulty ?? 'average'];
}

/** Twice the list price, which runs $10, $30, $100, $300 and so on. */
export function price(complexity: number): number {
  return 2 * (complexity % 2 === 1 ? 10 : 3) * 10 ** Math.floor(complexity / 2);
}
