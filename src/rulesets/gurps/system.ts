import type { z } from 'zod';
import { deviceFields, stockDevice } from '../../kit/assets.js';
import { CatalogSection } from '../../kit/catalog-section.js';
import { fileFields, nodeFields, withId } from '../../kit/scenario-fields.js';
import { list, oneOf, record, toggle, wholeNumber } from '../../model/fields.js';
import { attributeField, levelField, skillsField, softwareField, sysopSchema } from './sheet.js';
import { complexityField, type Kind, stockPrograms } from './software.js';

const AI_KINDS = ['dedicated', 'non-volitional', 'volitional'] as const;

/** A system's effective skill is its IQ, in Computer Operation, plus software at its own Complexity. */
const STOCK_SYSTEMS = {
  'small-business': { complexity: 5, iq: 8, ai: 'dedicated' },
  local: { complexity: 6, iq: 10, ai: 'dedicated' },
  corporate: { complexity: 7, iq: 10, ai: 'non-volitional' },
  megacorp: { complexity: 8, iq: 12, ai: 'non-volitional' },
  'no-such-system': { complexity: 10, iq: 16, ai: 'volitional' },
} as const;

/** The least Complexity at which a stock system has each program. */
const STOCK_SOFTWARE: readonly (readonly [Kind, number])[] = [
  ['counter-intrusion', 1],
  ['defensive', 1],
  ['anti-software', 6],
  ['anti-system', 8],
  ['zap', 10],
];

const ACCESS_LEVELS = ['public', 'limited', 'full', 'total'] as const;
export const ACCESS = ['none', ...ACCESS_LEVELS] as const;
export type Access = (typeof ACCESS)[number];

export const ACCESS_WORDS: Record<Access, string> = {
  none: 'no access',
  public: 'public access',
  limited: 'a limited account',
  full: 'a full account',
  total: 'total control',
};

export function rank(access: Access): number {
  return ACCESS.indexOf(access);
}

const access = oneOf(ACCESS_LEVELS).default('limited');

export const SYSTEMS = new CatalogSection('systems', 'type', {
  type: oneOf(Object.keys(STOCK_SYSTEMS) as (keyof typeof STOCK_SYSTEMS)[]).default('local'),
  complexity: complexityField.optional(),
  iq: attributeField.optional(),
  ai: oneOf(AI_KINDS).optional(),
  /** The AI's Computer Operation, where it is not its IQ. */
  operation: levelField.optional(),
  /** What the AI has learned for itself. */
  skills: skillsField,
  software: softwareField,
  /** Stock programs fill the kinds that `software` leaves out. */
  stockSoftware: toggle.default(true),
  sysop: sysopSchema.optional(),
  /** The days from one audit to the next. */
  audit: wholeNumber(1, 365).default(7),
});

export const systemSchema = record({
  ...nodeFields,
  ...SYSTEMS.fields,
  /** It can be reached from outside. */
  entry: toggle.optional(),
  files: list(record({ ...fileFields, access }).transform(withId), 100),
  devices: list(record({ ...deviceFields, access }).transform(stockDevice), 100),
}).transform((system) => {
  const stock = STOCK_SYSTEMS[system.type];
  const complexity = system.complexity ?? stock.complexity;
  const missing = STOCK_SOFTWARE.flatMap(([kind, from]) =>
    system.stockSoftware && complexity >= from && !system.software.some((own) => own.kind === kind) ? [kind] : [],
  );
  return {
    ...withId(system),
    complexity,
    iq: system.iq ?? stock.iq,
    ai: system.ai ?? stock.ai,
    software: [...system.software, ...stockPrograms(missing, complexity)],
  };
});

export type System = z.output<typeof systemSchema>;
export type Device = System['devices'][number];
export type Asset = System['files'][number] | Device;

export function assetsOf({ files, devices }: System): Asset[] {
  return [...files, ...devices];
}

export function isDevice(asset: Asset): asset is Device {
  return 'kind' in asset;
}
