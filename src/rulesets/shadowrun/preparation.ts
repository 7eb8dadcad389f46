import { dial, type Knob, stepDial } from '../../kit/knobs.js';
import type { Place, Preparation } from '../../kit/preparation.js';
import type { Draft } from '../../model/scenario.js';
import { glossary } from './glossary.js';
import { SUBSYSTEMS } from './host.js';
import { CATALOG, type Scenario } from './scenario.js';
import { STOCK_HACKER, sheetSchema } from './sheet.js';
import { archetypes, derived, essentials } from './short-form.js';

export const preparation: Preparation<Scenario> = {
  sheetSchema,
  stockHacker: STOCK_HACKER,
  archetypes,
  essentials,
  derived,
  localKeys: ['credentials', 'inRange'],
  objectiveFor: { steal: 'download', forge: 'edit', work: 'control', blind: 'disable' },
  buildNetwork: (places) => ({ nodes: places.map(host) }),
  knobs,
  procedure,
  glossary,
  catalog: CATALOG,
};

/** Hosts play well only in this narrow range. */
const GRADES = [
  { color: 'blue', security: 4, subsystem: 3 },
  { color: 'green', security: 4, subsystem: 3 },
  { color: 'green', security: 4, subsystem: 4 },
  { color: 'orange', security: 5, subsystem: 4 },
  { color: 'red', security: 6, subsystem: 5 },
] as const;

function host({ name, description, grade, depth, links, watcher, files, devices }: Place): Draft {
  const { color, security, subsystem } = GRADES[grade];
  return {
    name,
    description,
    color,
    security,
    subsystems: Object.fromEntries(SUBSYSTEMS.map((each) => [each, subsystem])),
    entry: depth === 0,
    wireless: depth === 0 || undefined,
    // Legwork, so that the first choice of a way in comes with odds.
    known: depth === 0 ? ['security', 'access'] : [],
    ic: watcher ? ['scanning'] : [],
    links,
    files,
    devices: devices.map((device) => ({ ...device, listed: true })),
  };
}

function knobs({ nodes }: Scenario): Knob[] {
  return nodes.flatMap((host, index) => [
    { path: ['nodes', index, 'security'], ...dial(host.security, 1, 14) },
    { path: ['nodes', index, 'deception'], ...dial(host.deception, 2, 30, 2) },
    ...SUBSYSTEMS.map((subsystem) => ({
      path: ['nodes', index, 'subsystems', subsystem],
      ...dial(host.subsystems[subsystem], 2, 12),
    })),
    { path: ['nodes', index, 'steps'], ...stepDial(host.steps, 60, 4), lastResort: true },
  ]);
}

function procedure(): string[] {
  return [
    'A test rolls d6s, and each that reaches the target number is a success. A 6 is rolled again and added.',
    'The decker gets past the SAN, then Searches for devices and stores, and Browses for files.',
    "Every success that a host rolls raises its Security Tally. Take each of the host's steps as the tally reaches it.",
    'In combat, icons act from high initiative to low; then scores drop by 10, and those above 0 go again.',
    'They log off, or jack out and suffer dumpshock.',
  ];
}
