import { z } from 'zod';
import { CatalogSection } from '../../../kit/catalog-section.js';
import { namedFields, withId } from '../../../kit/scenario-fields.js';
import {
  expecting,
  list,
  name,
  oneOf,
  record,
  reference,
  referenceTo,
  toggle,
  typed,
  wholeNumber,
} from '../../../model/fields.js';
import { traitSchema } from '../trait.js';
import { programField } from './programs.js';

export const KINDS = ['drone', 'synth', 'person'] as const;

export const USUAL_PACE = 6;

const damageComplaint = expecting('dice with any bonus, such as 2d6 or 2d8+1');

export const TARGETS = new CatalogSection('targets', 'kind', {
  ...namedFields,
  kind: oneOf(KINDS).default('drone'),
  firewall: wholeNumber(1, 50).default(4),
  toughness: wholeNumber(1, 100).optional(),
  traits: z.record(reference, traitSchema, expecting('Traits with their dice, such as "spirit: d6"')).default({}),
  wildCard: toggle.default(false),
  /** For Soaking. */
  bennies: wholeNumber(0, 20).optional(),
  unplugged: toggle.default(false),
  edges: list(name, 100),
  /** With this and Shooting, it fires on a Combat Decker each round. */
  damage: typed(
    (text) => text.toLowerCase().replace(/\s/g, ''),
    z.string(damageComplaint).regex(/^[1-9]d(4|6|8|10|12)(\+\d{1,2})?$/, damageComplaint),
  ).optional(),
  /** What it has on itself from the start, which Dispel can end. */
  running: list(programField, 10),
  /** With these and Hacking, it casts. */
  programs: list(programField, 30),
  programPoints: wholeNumber(0, 200).optional(),
  /** In inches from the crew. With this, Fighting and `damage`, it closes in and strikes. */
  distance: wholeNumber(0, 1000).optional(),
  pace: wholeNumber(0, 100).default(USUAL_PACE),
  /** One that the crew does not have. */
  language: name.optional(),
});

/** Someone or something in the physical scene. What it leaves out, the GM tracks. */
export const targetSchema = record({
  ...TARGETS.fields,
  /** Willing, and so a target for helpful programs. */
  ally: toggle.default(false),
  /** The same thing as a network's device, so that a netrunner can take it out too. */
  device: referenceTo('device').optional(),
}).transform(withId);

export type Target = z.output<typeof targetSchema>;
