import { z } from 'zod';
import { InputError } from '../../../dice/input-error.js';
import { type Importer, partOf, rowsOf } from '../../../kit/importing.js';
import type { Draft } from '../../../model/scenario.js';
import { imported, type Skill } from './character.js';
import { traitsIn } from './gcs-traits.js';

const OLDEST_VERSION = 2;
const NEWEST_VERSION = 5;
const ATTRIBUTES = ['iq', 'dx', 'ht', 'hp'] as const;

// Traits change both attributes and skills, so only the tool's own results, under `calc`, are read.
const sheetFile = z.object({
  profile: z.object({ name: z.string().optional() }),
  attributes: z.array(z.object({ attr_id: z.string(), calc: z.object({ value: z.number().optional() }).optional() })),
  skills: rowsOf(z.unknown()),
  traits: rowsOf(z.unknown()),
  /** What the older versions call traits. */
  advantages: rowsOf(z.unknown()),
});

const skillRow = z.object({
  name: z.string().default(''),
  calc: z.object({ level: z.number().optional() }).optional(),
  children: rowsOf(z.unknown()),
});

export const gcs: Importer = {
  tool: 'GURPS Character Sheet',
  recognizes: ({ version, profile, rows, skills }) =>
    Number.isInteger(Number(version)) && Boolean(profile ?? rows ?? skills),
  read(data) {
    requireSheet(data);
    const { profile, attributes, skills, traits, advantages } = partOf(sheetFile, data);
    const levelOf = (id: string): number | undefined => attributes.find(({ attr_id }) => attr_id === id)?.calc?.value;
    const values = ATTRIBUTES.map((id) => [id, levelOf(id)] as const);
    const lacking = values.find(([, value]) => value === undefined)?.[0].toUpperCase();
    if (lacking) throw new InputError(`it holds no value for ${lacking}; open it in GCS, and save it again`);
    return imported({
      name: profile.name?.trim(),
      attributes: Object.fromEntries(values) as Record<(typeof ATTRIBUTES)[number], number>,
      perception: levelOf('per'),
      skills: skillsIn(skills),
      traits: traitsIn([...traits, ...advantages]),
    });
  },
};

/** What `paydata import --json` prints, so that it can be used like any hacker's file. */
export const liftedSkills: Importer = {
  tool: 'Paydata',
  recognizes: (data) => data.ruleset === 'gurps' && 'operation' in data && 'hacking' in data,
  read: ({ hacking, operation, ruleset: _, ...sheet }) => ({
    sheet: { ...sheet, skills: { ...(sheet.skills as Draft), hacking, operation } },
    filled: [],
    left: [],
    lifted: { hacking, operation },
  }),
};

function requireSheet({ version, profile }: Draft): void {
  if (!profile) throw new InputError('it holds a template or a library, and no character; use a ".gcs" sheet');
  if (Number(version) < OLDEST_VERSION)
    throw new InputError(`version ${version} is too old to read; open it in a current GCS, and save it again`);
  if (Number(version) > NEWEST_VERSION)
    throw new InputError(`version ${version} is newer than Paydata can read; update Paydata, or type the hacker in`);
}

function skillsIn(top: readonly unknown[]): Skill[] {
  // A queue and no recursion, since containers can nest without end.
  const rows = [...top];
  const skills: Skill[] = [];
  for (const row of rows) {
    const { name, calc, children } = partOf(skillRow, row);
    for (const child of children) rows.push(child);
    if (calc?.level !== undefined && calc.level > 0) skills.push({ name, level: calc.level });
  }
  return skills;
}
