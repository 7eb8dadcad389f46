import { dial, type Knob, stepDial } from '../../engine/knobs.js';
import type { Draft, Place, Preparation } from '../../engine/preparation.js';
import { titled } from '../../engine/words.js';
import { glossary } from './glossary.js';
import { SUBSYSTEMS } from './host.js';
import type { Scenario } from './scenario.js';
import { STOCK_HACKER, sheetSchema } from './sheet.js';

export const preparation: Preparation<Scenario> = {
  sheetSchema,
  stockHacker: STOCK_HACKER,
  localKeys: ['credentials'],
  deeds: { steal: 'download', forge: 'edit', work: 'control', blind: 'disable' },
  dress: (places) => ({ nodes: places.map(host) }),
  knobs,
  glossary,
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
    { path: ['nodes', index, 'security'], label: 'Security', ...dial(host.security, 1, 14) },
    { path: ['nodes', index, 'deception'], label: 'Successes to get in', ...dial(host.deception, 2, 30, 2) },
    ...SUBSYSTEMS.map((subsystem) => ({
      path: ['nodes', index, 'subsystems', subsystem],
      label: titled(subsystem),
      ...dial(host.subsystems[subsystem], 2, 12),
    })),
    { path: ['nodes', index, 'steps'], label: 'Tally steps', ...stepDial(host.steps, 60, 4), lastResort: true },
  ]);
}
