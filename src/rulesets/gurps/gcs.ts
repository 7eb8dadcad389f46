import { pickBy } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '../../dice/input-error.js';
import { crewNumbers } from '../../kit/crew-numbers.js';
import { type Imported, type Importer, leftOut, partOf, rowsOf } from '../../kit/importing.js';
import type { Draft } from '../../model/scenario.js';
import { slug } from '../../model/words.js';
import { CREW_SOURCES } from './crew.js';
import { traitsIn } from './gcs-traits.js';
import { STOCK_HACKER } from './sheet.js';
import { OPERATION_DEFAULT } from './skills.js';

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
    const values = ATTRIBUTES.map((id) => [id, attributes.find(({ attr_id }) => attr_id === id)?.calc?.value] as const);
    const lacking = values.find(([, value]) => value === undefined)?.[0].toUpperCase();
    if (lacking) throw new InputError(`it holds no value for ${lacking}; open it in GCS, and save it again`);
    const levels = Object.fromEntries(values) as Record<(typeof ATTRIBUTES)[number], number>;
    return imported(profile.name?.trim(), levels, skillsIn(skills), traitsIn([...traits, ...advantages]));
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

interface Skill {
  readonly name: string;
  readonly level: number;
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

function imported(
  name: string | undefined,
  attributes: { readonly iq: number },
  skills: readonly Skill[],
  { others: idleTraits, ...traits }: ReturnType<typeof traitsIn>,
): Imported {
  // A skill can be listed once for each tech level.
  const best = (id: string): number | undefined =>
    skills.filter((skill) => slug(skill.name) === `computer-${id}`).sort((a, b) => b.level - a.level)[0]?.level;
  const hacking = best('hacking') ?? STOCK_HACKER.skills.hacking;
  const operation = best('operation') ?? Math.max(1, attributes.iq + OPERATION_DEFAULT);
  const others = skills.map((skill) => skill.name).filter((skill) => !/^computer (hacking|operation)$/i.test(skill));
  return {
    sheet: {
      name: name || STOCK_HACKER.name,
      ...attributes,
      skills: { hacking, operation },
      ...pickBy(traits, (names) => names.length > 0),
    },
    filled: [
      ...(name ? [] : [`The sheet has no name, so it is "${STOCK_HACKER.name}".`]),
      ...(best('hacking') ? [] : [`The sheet has no Computer Hacking, so it is the stock ${hacking}.`]),
      ...(best('operation')
        ? []
        : [`The sheet has no Computer Operation, so it defaults to IQ−4, which is ${operation}.`]),
      'The deck, its programs and the neural interface are stock ones.',
    ],
    left: [
      ...leftOut('Skills that netrunning does not call for', others),
      ...leftOut('Traits that change no roll in a run', idleTraits),
    ],
    lifted: { operation, hacking },
    crew: crewNumbers(
      CREW_SOURCES,
      skills.toSorted((a, b) => b.level - a.level).map(({ name, level }) => ({ name, level: String(level) })),
    ),
  };
}
