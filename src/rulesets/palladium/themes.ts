import type { z } from 'zod';
import type { Preference } from '../../kit/preferences.js';
import { namedFields, withId } from '../../kit/scenario-fields.js';
import { EMBLEMS } from '../../model/emblems.js';
import { name, oneOf, record, typed, wholeNumber } from '../../model/fields.js';

/** What something looks like in a theme. In a node's `name`, `{name}` stands for its own. A bare name is enough. */
function guise(stock: string, emblem: (typeof EMBLEMS)[number]) {
  const fields = { name: name.default(stock), emblem: oneOf(EMBLEMS).default(emblem) };
  return typed((words) => ({ name: words }), record(fields)).default({ name: stock, emblem });
}

/** A Reality Enforcement System's design. It changes names and looks, and no numbers. */
export const themeSchema = record({
  ...namedFields,
  hue: wholeNumber(0, 360).optional(),
  internet: guise('The Internet', 'globe'),
  gateway: guise('{name}', 'shield'),
  node: guise('{name}', 'server'),
  door: name.default('locked door'),
  combat: guise('Combat ICE', 'sword'),
  tracer: guise('Tracer', 'eye'),
  wrecker: guise('Deck wrecker', 'bug'),
  administrator: guise('Administrator', 'person'),
}).transform(withId);

export type Theme = z.output<typeof themeSchema>;

export const PLAIN: Theme = themeSchema.parse({ name: 'Plain' });

export const STOCK_THEMES: readonly Theme[] = [
  {
    name: 'Castle',
    hue: 85,
    internet: { name: "The King's Road", emblem: 'tree' },
    gateway: { name: '{name} Gate', emblem: 'door' },
    node: { name: '{name} Tower', emblem: 'castle' },
    door: 'portcullis',
    combat: { name: 'Knight', emblem: 'sword' },
    tracer: { name: 'Bloodhound', emblem: 'dog' },
    wrecker: { name: 'Sapper', emblem: 'skull' },
    administrator: { name: 'Castellan', emblem: 'crown' },
  },
  {
    name: 'Reef',
    hue: 200,
    internet: { name: 'The Open Sea', emblem: 'waves' },
    gateway: { name: '{name} Strait', emblem: 'anchor' },
    node: { name: '{name} Grotto', emblem: 'shell' },
    door: 'coral wall',
    combat: { name: 'Barracuda', emblem: 'fish' },
    tracer: { name: 'Anglerfish', emblem: 'eye' },
    wrecker: { name: 'Shipworm', emblem: 'bug' },
    administrator: { name: 'Drowned Captain', emblem: 'ghost' },
  },
  {
    name: 'Frontier',
    hue: 45,
    internet: { name: 'The Open Range', emblem: 'mountain' },
    gateway: { name: '{name} Depot', emblem: 'train' },
    node: { name: '{name} Ranch', emblem: 'house' },
    door: 'barbed-wire fence',
    combat: { name: 'Hired Gun', emblem: 'skull' },
    tracer: { name: 'Tracker', emblem: 'dog' },
    wrecker: { name: 'Dynamiter', emblem: 'bug' },
    administrator: { name: 'Marshal', emblem: 'star' },
  },
].map((theme) => themeSchema.parse(theme));

/** A scenario's own theme replaces a stock one of the same name. */
export function themeNamed(own: readonly Theme[], id?: string): Theme | undefined {
  return own.find((theme) => theme.id === id) ?? STOCK_THEMES.find((theme) => theme.id === id);
}

export const OUTLOOK: Preference = {
  id: 'outlook',
  label: 'The Internet looks like',
  help: "It changes no number, and a system's own R.E.S. always overrides it.",
  options: [
    { id: 'sheet', label: 'What my sheet says' },
    ...[...STOCK_THEMES, PLAIN].map(({ id, name }) => ({ id, label: name })),
  ],
};
