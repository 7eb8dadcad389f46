import type { z } from 'zod';
import { DEVICE_KINDS } from '../../../kit/assets.js';
import { items, list, name, nameOfAtMost, oneOf, record, text, wholeNumber } from '../../../model/fields.js';
import { LIMITS } from '../../../model/limits.js';
import { FORMAT } from '../../../model/scenario.js';
import { quoted, suggestion } from '../../../model/words.js';
import { BLANKS, blanksIn } from '../blanks.js';

// A kind of place, in words that suit any of the games.

export const ENTRANCE_DEVICES = ['door', 'camera'] as const;

function prose(longest: number = LIMITS.site.text): z.ZodType<string> {
  return text(longest).superRefine((words, context) => {
    for (const blank of blanksIn(words).filter((each) => !BLANKS.some((known) => known === each)))
      context.addIssue(`has the blank ${quoted(`{${blank}}`)}, which nothing fills; ${suggestion(blank, BLANKS)}`);
  });
}

/** Other names and sentences are made of it. */
const shortName = nameOfAtMost(40);

const passage = record({ name, text: prose() });

const roomFields = { name, description: prose().optional(), files: list(passage, LIMITS.site.entries) };

const entrance = record({ ...roomFields, device: record({ name, kind: oneOf(ENTRANCE_DEVICES) }) });

const room = record({
  ...roomFields,
  device: record({ name, kind: oneOf(DEVICE_KINDS).default('machine') }).optional(),
});

const job = record({
  do: oneOf(['steal', 'forge', 'open']).default('steal'),
  target: name,
  text: prose().optional(),
  goal: prose(100).optional(),
  hook: prose(),
});

const vault = record({
  name,
  description: prose().optional(),
  jobs: items(job, LIMITS.site.entries).refine(
    ({ length }) => length > 0,
    'is missing; add a job, with a "target" and a "hook"',
  ),
});

const premises = record({
  outside: passage,
  barred: passage,
  watched: passage,
  hub: passage,
  closet: passage,
  inner: passage,
  keeper: shortName,
  haul: record({ task: name, hook: prose(), text: prose() }),
  clock: passage,
  surprise: passage,
});

export const siteSchema = record({
  format: wholeNumber(FORMAT, FORMAT),
  site: shortName,
  grade: wholeNumber(0, 4).default(2),
  names: list(name, LIMITS.site.entries),
  opponents: list(shortName, LIMITS.site.entries),
  entrances: list(entrance, LIMITS.site.entries),
  rooms: list(room, LIMITS.site.entries),
  vaults: list(vault, LIMITS.site.entries),
  premises: premises.partial().prefault({}),
});

export type WrittenSite = z.output<typeof siteSchema>;
export type SiteRoom = z.output<typeof room>;
export type Vault = z.output<typeof vault>;
export type Job = z.output<typeof job>;
export type Premises = z.output<typeof premises>;
export type Passage = z.output<typeof passage>;

/** With common parts in place of whatever its file leaves out. */
export interface Site extends Omit<WrittenSite, 'format' | 'site' | 'premises'> {
  /** What `--site` takes: a shipped site's name, or a file. */
  readonly id: string;
  readonly label: string;
  /** Those of its `vaults` that are its own, and so the first choice for the job. */
  readonly ownVaults: readonly Vault[];
  readonly premises: Premises;
}
