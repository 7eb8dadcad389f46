import type { z } from 'zod';
import { deviceFields, stockDevice } from '../../kit/assets.js';
import { CatalogSection } from '../../kit/catalog-section.js';
import { fileFields, nodeFields, withId } from '../../kit/scenario-fields.js';
import { list, name, oneOf, record, referenceTo, text, toggle, typed, wholeNumber } from '../../model/fields.js';
import { LEVELS } from './damage.js';
import { ratingField } from './programs.js';
import { personaFields, programsField, type Sheet } from './sheet.js';

export const COLORS = ['blue', 'green', 'orange', 'red'] as const;
export const SUBSYSTEMS = ['access', 'control', 'files'] as const;
export type Subsystem = (typeof SUBSYSTEMS)[number];

/** What Analyze can learn of a host, in the order in which it is most use. */
export const HOST_FACTS = ['security', ...SUBSYSTEMS, 'tally'] as const;

/** Local and regional telecommunications grids, public and private. */
const GRIDS = ['ltg', 'rtg', 'private-ltg', 'private-rtg'] as const;
export type Grid = (typeof GRIDS)[number];

/** A sysop is a person at a deck, who is built and played like attack IC. */
export const IC_KINDS = ['scanning', 'attack', 'sysop'] as const;

export const IC_NAMES = { scanning: 'Scanning IC', attack: 'Attack IC', sysop: 'Security decker' };

export const IC = new CatalogSection('ic', 'kind', {
  kind: oneOf(IC_KINDS).default('attack'),
  name: name.optional(),
  skill: ratingField.optional(),
  ...personaFields,
  // With no default, so that a catalog can give them to the IC of the stock steps.
  programs: programsField.optional(),
});

/** A bare kind is enough: the host's Security gives the rest. */
export const icSchema = typed((kind) => ({ kind }), record(IC.fields));

export type Ic = z.output<typeof icSchema>;

const stepSchema = record({ at: wholeNumber(1, 10_000), ic: list(icSchema, 10), shutdown: toggle.default(false) });

export type Step = z.output<typeof stepSchema>;

const STOCK_STEPS = [
  { at: 10, ic: 'scanning' },
  { at: 20, ic: 'attack' },
  { at: 30, ic: 'attack' },
  { at: 40, shutdown: true },
].map((step) => stepSchema.parse(step));

const subsystem = ratingField.default(4);
const turns = wholeNumber(1, 1000);
const size = wholeNumber(1, 1_000_000);

export const HOSTS = new CatalogSection('hosts', 'color', {
  color: oneOf(COLORS).default('green'),
  /** Its level, in place of the color's. */
  dumpshock: oneOf(LEVELS).optional(),
  security: ratingField.default(5),
  subsystems: record({ access: subsystem, control: subsystem, files: subsystem }).prefault({}),
  /** The net successes that its SAN takes. */
  deception: wholeNumber(1, 1000).default(10),
  validation: wholeNumber(1, 1000).default(20),
  /** It resists even a validated user's Analyze, Search and Browse. */
  specialized: toggle.default(false),
  slots: wholeNumber(0, 20).default(3),
  /** Running from the start. */
  ic: list(icSchema, 20),
  steps: list(stepSchema, 50).transform((steps) => (steps.length > 0 ? steps : STOCK_STEPS)),
  baseTimes: record({ search: turns.default(10), browse: turns.default(10), edit: turns.default(5) }).prefault({}),
});

/** What Analyze can learn of a file or device, besides what its kind gives. */
const analyzedFields = {
  encryption: wholeNumber(0, 30).default(0),
  facts: list(record({ label: name, value: text(200) }), 10),
};

export const hostSchema = record({
  ...nodeFields,
  /** A grid is played as a host is, but for what it does to the nodes on it. */
  grid: oneOf(GRIDS).optional(),
  /** A private grid's SAN does not stand for it. */
  ownSan: toggle.optional(),
  ...HOSTS.fields,
  wireless: toggle.default(false),
  /** From the deckers to its wireless hub, in meters. */
  distance: wholeNumber(0, 1_000_000).default(0),
  /** What its hub tells any passer-by who is in Enhanced Reality. */
  broadcast: text(2000).optional(),
  entry: toggle.optional(),
  /** What legwork has already told the deckers. */
  known: list(oneOf([...HOST_FACTS, 'all']), 10),
  /** The size of whatever the deckers have brought to upload. */
  uploadSize: size.default(50),
  files: list(
    record({
      ...fileFields,
      size: size.default(50),
      /** The datastore or datastream that holds it. Without one, it lies in the host's main store. */
      in: referenceTo('device').optional(),
      editTime: turns.optional(),
      ...analyzedFields,
    }).transform(withId),
    100,
  ),
  devices: list(
    record({
      ...deviceFields,
      /** In plain sight, with no need to Search. */
      listed: toggle.default(false),
      ...analyzedFields,
      browseTime: turns.optional(),
      editTime: turns.optional(),
    }).transform(stockDevice),
    100,
  ),
}).transform(withId);

export type Host = z.output<typeof hostSchema> & { readonly entry: boolean };
export type File = Host['files'][number];
export type Device = Host['devices'][number];

export function takesSlot({ kind }: Pick<Ic, 'kind'>): boolean {
  return kind !== 'sysop';
}

export function holdsData({ kind }: Device): boolean {
  return kind === 'datastore' || kind === 'datastream';
}

export function takesUploads({ kind }: Device): boolean {
  return kind === 'datastore';
}

export function isFile(thing: Host | File | Device): thing is File {
  return 'size' in thing;
}

export function isInRange({ inRange, range }: Sheet, { wireless, distance }: Host): boolean {
  return wireless && inRange && distance <= range;
}

/** From outside the network. */
export function canReach(sheet: Sheet, host: Host): boolean {
  return host.entry && (sheet.link === 'wired' || isInRange(sheet, host));
}
