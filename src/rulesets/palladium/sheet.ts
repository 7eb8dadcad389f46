import type { z } from 'zod';
import { CatalogSection } from '../../kit/catalog-section.js';
import { hackerFields, withId } from '../../kit/scenario-fields.js';
import { list, name, oneOf, record, reference, toggle, typed, wholeNumber } from '../../model/fields.js';
import { programSchema } from './programs.js';
import { percentField } from './skill-roll.js';

export const REQUIRED_SKILLS = ['operation', 'programming', 'hacking', 'networks', 'cyberjacking'] as const;

export const SKILL_NAMES = {
  operation: 'Computer Operation',
  programming: 'Computer Programming',
  hacking: 'Computer Hacking',
  networks: 'Computer Networks',
  cyberjacking: 'Cyberjacking',
  cryptography: 'Cryptography',
} as const;

export type Skill = keyof typeof SKILL_NAMES;

/** The plain words for V.D.C., D.T.C. and T.D.C. */
export const CAPACITY_NAMES = { vdc: 'health', dtc: 'deck', tdc: 'cover' } as const;

export const DEFENSES = ['ask', 'parry', 'parry-and-dodge'] as const;

export const MOST_PROGRAMS = 30;
export const MOST_SHELVED = 100;
export const MOST_CONTACTS = 30;

const attribute = wholeNumber(1, 100);
const skill = percentField(1, 200).optional();

export const DECKS = new CatalogSection('decks', 'model', {
  model: oneOf(['standard']).default('standard'),
  name: name.default('Cyberdeck'),
  dtc: wholeNumber(1, 10_000).default(50),
  speed: wholeNumber(0, 100).default(4),
  storage: wholeNumber(1, 100_000).default(300),
});

export const sheetSchema = record({
  ...hackerFields,
  iq: attribute.default(12),
  me: attribute.default(10),
  pe: attribute.default(10),
  /** It counts only in a node whose R.E.S. is `physical`. */
  pp: attribute.default(10),
  hitPoints: wholeNumber(1, 1000).default(20),
  skills: record({
    operation: skill,
    programming: skill,
    hacking: skill,
    networks: skill,
    cyberjacking: skill,
    cryptography: skill,
  }).prefault({}),
  /** They count only for an idea, where the GM says that they do. */
  physicalSkills: list(record({ name, percent: percentField(1, 200) }), 20),
  cyberspaceCombat: oneOf(['none', 'basic', 'elite']).default('none'),
  jack: oneOf(['headjack', 'fingerjack', 'none']).default('headjack'),
  sight: oneOf(['eye-phones', 'optic-nerve-implant', 'none']).default('eye-phones'),
  deck: typed((model) => ({ model }), record(DECKS.fields)).prefault({}),
  programs: list(programSchema, MOST_PROGRAMS),
  /** Programs that they own, but do not carry on a run. */
  shelf: list(programSchema, MOST_SHELVED),
  contacts: list(name, MOST_CONTACTS),
  avatar: name.optional(),
  /** How they see the open Internet. */
  theme: reference.optional(),
  /** Inside the building, as an unconnected system and a ghostdive require. */
  onSite: toggle.default(false),
  /** Still dazed from an earlier run. */
  linkShock: toggle.default(false),
  interface: wholeNumber(0, 100).optional(),
  /** Their actions a round under Net Combat. */
  netActions: wholeNumber(1, 10).default(1),
  /** How they start out answering attacks. */
  defense: oneOf(DEFENSES).default('ask'),
}).transform(withId);

export type Sheet = z.output<typeof sheetSchema>;
export type PhysicalSkill = Sheet['physicalSkills'][number];

export const STOCK_HACKER = {
  name: 'Cyberjacker',
  iq: 14,
  me: 12,
  defense: 'parry',
  skills: { operation: 80, programming: 60, hacking: 60, networks: 60, cyberjacking: 60, cryptography: 45 },
  programs: [
    { kind: 'decryption', percent: 15 },
    { kind: 'stealth', percent: 55 },
    { kind: 'melee', damage: '6d6' },
  ],
};

export function vdcOf({ hitPoints, me }: Sheet): number {
  return hitPoints + me;
}

export function vppOf({ iq, deck }: Sheet): number {
  return iq + deck.speed;
}

export function interfaceOf(sheet: Sheet): number {
  return sheet.interface ?? Math.floor((sheet.skills.cyberjacking ?? 0) / 10);
}

export const MOST_SKILLED = 80;

/** Only the most skilled can try. `least` is a percentage of Cyberjacking, without decryption. */
export function canGhosthack({ skills }: Sheet, least: number): boolean {
  return (skills.cyberjacking ?? 0) >= least;
}
