import { z } from 'zod';
import { CatalogSection } from '../../kit/catalog-section.js';
import { hackerFields, withId } from '../../kit/scenario-fields.js';
import { expecting, list, name, oneOf, record, toggle, typed, wholeNumber } from '../../model/fields.js';
import { complexityField, type Kind, type Program, programSchema, skillField, stockPrograms } from './software.js';

export const attributeField = wholeNumber(1, 50);
export const levelField = wholeNumber(1, 100);
export const softwareField = list(programSchema, 30);
export const skillsField = z
  .record(skillField, levelField, expecting('skills with their levels, such as "hacking: 14"'))
  .default({});

export const DECKS = new CatalogSection('decks', 'model', {
  model: oneOf(['standard']).default('standard'),
  name: name.default('Cyberdeck'),
  complexity: complexityField.default(5),
  iq: attributeField.optional(),
});

const deckSchema = record(DECKS.fields).transform((deck) => ({ ...deck, iq: deck.iq ?? deck.complexity + 3 }));

/** Hackers and sysops are built alike. */
const personFields = {
  iq: attributeField.default(12),
  dx: attributeField.default(10),
  ht: attributeField.default(10),
  hp: wholeNumber(1, 1000).default(10),
  skills: skillsField,
  advantages: list(name, 100),
  disadvantages: list(name, 100),
  /** Black ICE reaches only those who have one. */
  neuralInterface: toggle.default(true),
  deck: deckSchema.prefault({}),
  software: softwareField,
};

export type Person = z.output<z.ZodObject<typeof personFields>>;

function softwareOr(stock: readonly Kind[], { software, deck }: Person): Program[] {
  return software.length > 0 ? software : stockPrograms(stock, deck.complexity);
}

export const sheetSchema = record({ ...hackerFields, ...personFields }).transform((sheet) => ({
  ...withId(sheet),
  software: softwareOr(['intrusion', 'defensive', 'anti-software'], sheet),
}));

export type Sheet = z.output<typeof sheetSchema>;

const BARE_SYSOP = { skills: { operation: '14' } };

/** A bare name is enough. */
export const sysopSchema = typed(
  (words) => ({ name: words, ...BARE_SYSOP }),
  record({ name, ...personFields }).transform((sysop) => ({
    ...sysop,
    software: softwareOr(['counter-intrusion', 'defensive', 'anti-software'], sysop),
  })),
).meta({ implies: BARE_SYSOP });

export const STOCK_HACKER = { name: 'Netrunner', iq: 13, dx: 11, skills: { hacking: 14, operation: 14 } };
