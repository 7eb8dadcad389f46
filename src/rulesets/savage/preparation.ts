import type { Place, Preparation } from '../../kit/preparation.js';
import type { Draft } from '../../model/scenario.js';
import { glossary } from './glossary.js';
import { foundry } from './importers/foundry.js';
import { savagedUs } from './importers/savaged-us.js';
import { knobs } from './knobs.js';
import { CATALOG, type Scenario } from './scenario.js';
import { isTrained, type Sheet, STOCK_HACKER, sheetSchema } from './sheet.js';
import { archetypes, derived, essentials } from './short-form.js';

/** With the usual delays, a hacker who has been traced still has time for the whole job. */
const QUICK_GUARDS = { exact: 4, area: 6 };

export const preparation: Preparation<Scenario> = {
  sheetSchema,
  stockHacker: STOCK_HACKER,
  archetypes,
  essentials,
  derived,
  catalog: CATALOG,
  importers: [savagedUs, foundry],
  localKeys: [],
  objectiveFor: { steal: 'download', forge: 'edit', work: 'operate', blind: 'disable' },
  buildNetwork: (places, hacker) => ({ guards: QUICK_GUARDS, nodes: places.map((place) => network(place, hacker)) }),
  knobs,
  procedure,
  glossary,
};

function network({ name, description, grade, depth, links, watcher, files, devices }: Place, hacker: Sheet): Draft {
  // Only the trained can operate a device, and the job has to be possible.
  const skill = isTrained(hacker, 'electronics') ? undefined : 'hacking';
  return {
    name,
    description,
    rating: grade + 1,
    entry: depth === 0 ? 'both' : 'none',
    sysop: watcher,
    links,
    files,
    devices: devices.map((device) => ({ ...device, skill: device.kind === 'camera' ? undefined : skill })),
  };
}

function procedure(): string[] {
  return [
    'A wireless hacker pings the area and identifies the network. A cabled one is already at a port.',
    'They breach its Firewall with Hacking, then mine its files and work its devices.',
    'Once one of those rolls fails, security wakes: it penalizes every skill roll, and rolls Notice after each action, at −2 against wireless.',
    'A success sends the guards. With the exact location (cabled, or a raise), the network also attacks each round.',
    'They log out before the guards come.',
  ];
}
