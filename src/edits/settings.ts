import { mapValues } from 'es-toolkit';
import { get } from 'es-toolkit/compat';
import type { RuleSet } from '../kit/rule-set.js';
import { type Shape, scenarioShape, shapeAt, shapeOf } from '../kit/shapes.js';
import { compiled } from '../model/compiled.js';
import { namesIn } from '../model/names.js';
import type { Path } from '../model/problems.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { titled } from '../model/words.js';

// Settings are found by walking a value beside its schema's shape, which gives them the editor's labels and choices.

/** One value in a run that the GM can change. */
export interface Setting {
  /** Its path in the world, such as `scenario/nodes/0/rating`. */
  readonly id: string;
  /** The node, hacker or other thing that it belongs to. */
  readonly subject: string;
  readonly label: string;
  readonly value: string;
  /** All that it can be, where that is a short list of words. */
  readonly choices?: readonly string[];
}

/** The keys of every game that cannot be changed in play. A game adds its own. */
const FIXED = [
  // Changing one of these would break what refers to it.
  ...['format', 'ruleset', 'id', 'name', 'title', 'network'],
  // A heist has tools of its own.
  ...[
    'scenario.places',
    'scenario.tasks',
    'scenario.beats',
    'scenario.objectives',
    'clocks.needs',
    'crew.at',
    'private',
  ],
  // These are prose, or count only before the run.
  ...['text', 'description', 'hook', 'notes', 'scenario.difficulty', 'position', 'devices.state'],
  // It is written into whatever uses it, and the values are set there.
  ...['scenario.catalog', 'scenario.catalogs'],
];

const SWITCH = ['on', 'off'];

const tablesOf = compiled((rules: RuleSet) => {
  const { meters = {}, fixed = [] } = rules.adjustable ?? {};
  const isFixed = (key: string): boolean => FIXED.includes(key) || fixed.includes(key);
  const whole = scenarioShape(rules);
  const open = pruned(whole, 'scenario', (_, key, parent) => !isFixed(key) && !isFixed(`${parent}.${key}`));
  const meterGlossary = mapValues(meters, (label) => [label, ''] as const);
  const state = shapeOf(rules.stateSchema, meterGlossary, ['state']);
  return {
    whole,
    meters: pruned(state, 'state', hasMeter),
    settings: compiled((scenario: Scenario) =>
      settingsIn({ shape: open, value: scenario, path: 'scenario', labels: [] }),
    ),
  };
});

/** The scenario's ratings and house rules. The list is made once for each scenario. */
export function scenarioSettings(rules: RuleSet, scenario: Scenario): readonly Setting[] {
  return tablesOf(rules).settings(scenario);
}

/** The counts in the state that the game lets the GM set. */
export function metersOf(rules: RuleSet, { scenario, state }: World): Setting[] {
  return settingsIn({ shape: tablesOf(rules).meters, value: state, path: 'state', labels: [] }, namesIn(scenario));
}

/** What the GM's tools call a place in a scenario. It has no subject if it belongs to the whole run. */
export function settingNameAt(rules: RuleSet, scenario: Scenario, path: Path): { subject?: string; label: string } {
  const start: Cursor = { shape: tablesOf(rules).whole, value: scenario, path: 'scenario', labels: [] };
  const end = path.reduce<Cursor>(
    (outer, step) =>
      typeof step === 'number' ? entryOf(outer, step, get(outer.value, [step, 'name'])) : keyOf(outer, String(step)),
    start,
  );
  return { subject: end.subject, label: labelOf(end) };
}

/** Where a walk has got to. */
interface Cursor {
  readonly shape?: Shape;
  readonly value: unknown;
  readonly path: string;
  readonly subject?: string;
  /** One for each step since the subject. A key of the state has none unless it is a meter. */
  readonly labels: readonly (string | undefined)[];
}

/** `names` are for entries that have only an id. An entry with no name at all is passed over. */
function settingsIn(at: Cursor, names?: ReadonlyMap<unknown, string>): Setting[] {
  const { shape, value, path, subject = 'The run' } = at;
  if (value === undefined || value === null) return [];
  if (Array.isArray(value)) {
    return value.flatMap((entry, place) => {
      const name = entry?.name ?? names?.get(entry?.id);
      return name === undefined ? [] : settingsIn(entryOf(at, place, name), names);
    });
  }
  if (typeof value === 'object') {
    const keys = shape?.properties ? Object.keys(shape.properties) : Object.keys(value).sort();
    return keys.flatMap((key) => settingsIn(keyOf(at, key), names));
  }
  const label = labelOf(at);
  if (typeof value === 'boolean') return [{ id: path, subject, label, value: value ? 'on' : 'off', choices: SWITCH }];
  return [{ id: path, subject, label, value: String(value), choices: shape?.enum }];
}

function keyOf({ shape: outer, value, path, subject, labels }: Cursor, key: string): Cursor {
  const shape = shapeAt(outer, [key]);
  const label = shape?.title ?? (path.startsWith('state') ? undefined : titled(key));
  return { shape, value: get(value, [key]), path: `${path}/${key}`, subject, labels: [...labels, label] };
}

/** The first named entry on a path is the subject. A later one's name stands in for the label of its list. */
function entryOf({ shape, value, path, subject, labels }: Cursor, place: number, name: string): Cursor {
  return {
    shape: shape?.items,
    value: get(value, [place]),
    path: `${path}/${place}`,
    subject: subject ?? name,
    labels: subject ? labels.with(-1, name) : [],
  };
}

function labelOf({ labels }: Cursor): string {
  return labels.filter(Boolean).join(' · ');
}

/** A shape with only the keys that `keep` accepts, at any depth. */
function pruned(shape: Shape, parent: string, keep: (inner: Shape, key: string, parent: string) => boolean): Shape {
  if (shape.items) return { ...shape, items: pruned(shape.items, parent, keep) };
  if (!shape.properties) return shape;
  const kept = Object.entries(shape.properties).filter(([key, inner]) => keep(inner, key, parent));
  return { ...shape, properties: Object.fromEntries(kept.map(([key, inner]) => [key, pruned(inner, key, keep)])) };
}

function hasMeter({ items, properties, type, title }: Shape): boolean {
  if (items) return hasMeter(items);
  if (properties) return Object.values(properties).some(hasMeter);
  return title !== undefined && (type === 'integer' || type === 'number');
}
