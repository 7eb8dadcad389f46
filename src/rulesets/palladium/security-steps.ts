import type { z } from 'zod';
import { CatalogSection } from '../../kit/catalog-section.js';
import { list, oneOf, record, wholeNumber } from '../../model/fields.js';
import { listed } from '../../model/words.js';
import { iceSchema } from './ice.js';

export const RESPONSES = ['scan', 'alert', 'worsen', 'shutdown'] as const;

/** Each follows "the system". */
export const RESPONSE_WORDS = {
  scan: 'scans for intruders',
  alert: 'alerts its operators',
  worsen: 'makes every node one color worse',
  shutdown: 'shuts down',
} as const;

export const stepSchema = record({
  at: wholeNumber(1, 1000),
  do: list(oneOf(RESPONSES), 10),
  ice: list(iceSchema, 10),
});

export type Step = z.output<typeof stepSchema>;

const SENT = { combat: 'combat ICE', tracer: 'a tracer', wrecker: 'a deck wrecker', administrator: 'an administrator' };

export function stepText({ do: responses, ice }: Step): string {
  const sent = ice.length > 0 ? [`sends ${listed(ice.map(({ name, kind }) => name ?? SENT[kind]))}`] : [];
  return listed([...responses.map((response) => RESPONSE_WORDS[response]), ...sent]) || 'does nothing';
}

const STOCK_STEPS: readonly Step[] = [
  { at: 3, do: 'scan' },
  { at: 6, ice: 'tracer' },
  { at: 9, ice: 'combat' },
  { at: 12, do: 'worsen', ice: 'administrator' },
  { at: 15, do: 'shutdown' },
].map((step) => stepSchema.parse(step));

export const TABLES = new CatalogSection('tables', 'table', {
  table: oneOf(['standard']).default('standard'),
  steps: list(stepSchema, 50).transform((steps) => (steps.length > 0 ? steps : [...STOCK_STEPS])),
});
