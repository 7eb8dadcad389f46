import { z } from 'zod';
import { type DeviceKind, deviceFields, stockDevice } from '../../kit/assets.js';
import { scenarioRecord } from '../../kit/catalog.js';
import { CatalogSection } from '../../kit/catalog-section.js';
import { heistFields } from '../../kit/heist-fields.js';
import { objectiveList } from '../../kit/objective-fields.js';
import type { ObjectiveKind } from '../../kit/objectives.js';
import {
  fileFields,
  hackerFields,
  hackerList,
  nodeFields,
  nodeList,
  scenarioFields,
  withId,
} from '../../kit/scenario-fields.js';
import { compiled } from '../../model/compiled.js';
import { items, list, oneOf, record, referenceTo, text, toggle, typed, wholeNumber } from '../../model/fields.js';
import type { Place } from '../../model/heist.js';
import { LIMITS } from '../../model/limits.js';
import { nodeOf } from '../../model/network.js';
import { titled } from '../../model/words.js';
import { CREW_LEVELS } from './crew-skills.js';
import { COMBINING, canBridge, FAILURE_POINTS, HIGHEST_LEVEL } from './difficulty.js';
import { OPPONENTS, opponentSchema } from './opponents.js';

export const OBJECTIVE_KINDS: readonly ObjectiveKind[] = [
  { id: 'decrypt', label: 'Decrypt', targets: ['file', 'device'] },
  { id: 'seize', label: 'Seize', targets: ['node', 'device'] },
  { id: 'acquire', label: 'Acquire', targets: ['file'] },
  { id: 'record', label: 'Record data in', targets: ['file', 'node'] },
  { id: 'erase', label: 'Erase', targets: ['file'] },
];

export const ALERTS = ['white', 'grey', 'blue', 'black'] as const;

/** From 0 for none to 4 for Black. */
export function alertName(alert: number): string {
  return `${titled(ALERTS[alert - 1] ?? 'no')} Alert`;
}

/** The least level of terminal that controls each. */
export const SYSTEMS = {
  register: 1,
  lights: 2,
  temperature: 2,
  'public-entrance': 2,
  'fire-suppression': 3,
  'level-2-entrance': 3,
  'level-3-entrance': 4,
  'security-forces': 4,
  'security-drones': 4,
  'secure-entrance': 5,
  'secure-server': 5,
} as const;

const USUAL_SYSTEMS: Partial<Record<DeviceKind, keyof typeof SYSTEMS>> = {
  door: 'public-entrance',
  drone: 'security-drones',
  turret: 'security-drones',
};

/** For a device that names no `system`. */
export function usualSystem(kind: DeviceKind): keyof typeof SYSTEMS {
  return USUAL_SYSTEMS[kind] ?? 'register';
}

const level = wholeNumber(1, HIGHEST_LEVEL);
const rank = wholeNumber(0, 20);
const guarded = { hidden: toggle.default(false), encrypted: toggle.default(false) };

const TERMINALS = new CatalogSection('terminals', 'level', {
  level: level.default(2),
  /** In Difficulty dice. Without one, its level. */
  difficulty: wholeNumber(0, 8).optional(),
  /** Nobody can bridge to it without a direct uplink. */
  uplink: toggle.optional(),
  modifiers: nodeFields.modifiers,
});

const terminalSchema = record({
  ...nodeFields,
  ...TERMINALS.fields,
  /** Any slicer can decrypt it as if they sat there. */
  entry: toggle.optional(),
  /** A bridge along a cable needs no uplink, and reaches any level. */
  cables: items(referenceTo('node'), LIMITS.nodes).optional(),
  hidden: toggle.default(false),
  files: list(record({ ...fileFields, ...guarded }).transform(withId), 100),
  devices: list(
    record({
      ...deviceFields,
      ...guarded,
      system: oneOf(Object.keys(SYSTEMS) as (keyof typeof SYSTEMS)[]).optional(),
    }).transform(stockDevice),
    100,
  ),
}).transform((terminal) => ({ ...withId(terminal), uplink: terminal.uplink ?? terminal.level === HIGHEST_LEVEL }));

export type Terminal = z.output<typeof terminalSchema>;
export type Asset = Terminal['files'][number] | Terminal['devices'][number];

/** All terminals are linked, so links only shape the map. Without any, each hangs from the lowest that can bridge to it. */
function withLinks(terminals: Terminal[]): Terminal[] {
  if (terminals.some(({ links }) => links.length > 0)) return terminals;
  const firstOfLevel: (Terminal | undefined)[] = [];
  return terminals.map((terminal, place) => {
    const { level, secret, hidden } = terminal;
    const lower = firstOfLevel.find((from) => from && !secret && from.level < level && canBridge(from.level, level));
    if (!secret && !hidden) firstOfLevel[level] ??= terminal;
    const from = lower ?? terminals[0];
    return place > 0 && from ? { ...terminal, links: [from.id] } : terminal;
  });
}

const cableTable = compiled((terminals: readonly Terminal[]) => {
  const table = new Map(terminals.map(({ id }) => [id, [] as Terminal[]]));
  for (const near of terminals) {
    const ends = near.cables ? terminals.filter(({ id }) => near.cables?.includes(id)) : [];
    for (const far of ends) {
      table.get(near.id)?.push(far);
      if (!far.cables?.includes(near.id)) table.get(far.id)?.push(near);
    }
  }
  return table;
});

/** The far ends of a terminal's cables. */
export function cablesOf(terminals: readonly Terminal[], { id }: Terminal): readonly Terminal[] {
  return cableTable(terminals).get(id) ?? [];
}

/** A Seizure is all that can be done to a device, so it has to serve for one in the crew's way: it loops a camera. */
function withWaysClearable(terminals: Terminal[], places: readonly Place[]): Terminal[] {
  if (places.length === 0) return terminals;
  const inTheWay = new Set(places.flatMap(({ barredBy, watchedBy }) => [barredBy, watchedBy]));
  return terminals.map((terminal) => ({
    ...terminal,
    devices: terminal.devices.map((device) =>
      inTheWay.has(device.id) ? { ...device, whenOperated: device.whenOperated ?? device.whenEdited } : device,
    ),
  }));
}

export const sheetSchema = record({
  ...hackerFields,
  intellect: wholeNumber(1, 20).default(3),
  computers: rank.default(0),
  strain: wholeNumber(1, 100).default(12),
  wounds: wholeNumber(1, 100).default(12),
  /** Where they sit. Without one, at the first. */
  terminal: referenceTo('node').optional(),
  /** They have run a cable to the terminals that need one. */
  uplink: toggle.default(false),
}).transform(withId);

export type Sheet = z.output<typeof sheetSchema>;

export const STOCK_HACKER = { name: 'Slicer', intellect: 4, computers: 2 };

const alertField = typed((word) => word.replace(/^gray$/i, 'grey'), oneOf(['none', ...ALERTS]));
const measure = text(200).optional();

const GOALS = OBJECTIVE_KINDS.map(({ id }) => id);

export const houseRuleFields = {
  failurePoints: oneOf(FAILURE_POINTS).default('per-check'),
  upgradeCap: typed((word) => (/^none$/i.test(word) ? undefined : word), wholeNumber(0, 1000).optional()).optional(),
  pointsPerAlert: wholeNumber(1, 100).default(1),
  combining: oneOf(COMBINING).default('alternate'),
};

export const CATALOG = [TERMINALS, OPPONENTS];

export const scenarioSchema = scenarioRecord(
  {
    ...scenarioFields,
    ruleset: oneOf(['starwars']),
    houseRules: record(houseRuleFields).prefault({}),
    highestAlert: alertField.default('black'),
    /** What happens in the building at each alert. */
    measures: z
      .preprocess(
        (given) =>
          given && typeof given === 'object' && 'gray' in given && !('grey' in given)
            ? Object.fromEntries(Object.entries(given).map(([key, value]) => [key === 'gray' ? 'grey' : key, value]))
            : given,
        record({ white: measure, grey: measure, blue: measure, black: measure }),
      )
      .prefault({}),
    vi: opponentSchema.prefault({}),
    /** Rounds until guards reach a located terminal. */
    guards: wholeNumber(1, 1000).default(5),
    destiny: record({ light: rank.default(1), dark: rank.default(1) }).prefault({}),
    nodes: nodeList(terminalSchema).transform(withLinks),
    ...heistFields(GOALS, CREW_LEVELS),
    objectives: objectiveList(GOALS),
    hackers: hackerList(sheetSchema, STOCK_HACKER),
  },
  CATALOG,
).transform((scenario) => ({
  ...scenario,
  nodes: withWaysClearable(scenario.nodes, scenario.places),
  vi: { ...scenario.vi, level: scenario.vi.level ?? Math.max(...scenario.nodes.map((terminal) => terminal.level)) },
}));

export type Scenario = z.output<typeof scenarioSchema>;

export function difficultyOf({ difficulty, level }: Terminal): number {
  return difficulty ?? level;
}

export function assetsOf({ files, devices }: Terminal): Asset[] {
  return [...files, ...devices];
}

export function seatOf({ nodes }: Scenario, { terminal }: Sheet): Terminal {
  return (terminal && nodeOf(nodes, terminal)) || (nodes[0] as Terminal);
}
