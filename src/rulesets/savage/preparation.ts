import { dial, type Knob, selector } from '../../engine/knobs.js';
import type { Draft, Place, Preparation } from '../../engine/preparation.js';
import { glossary } from './glossary.js';
import { firewallOf } from './network.js';
import { HIGHEST_RATING } from './ratings.js';
import type { Scenario } from './scenario.js';
import { isTrained, type Sheet, STOCK_HACKER, sheetSchema } from './sheet.js';

export const preparation: Preparation<Scenario> = {
  sheetSchema,
  stockHacker: STOCK_HACKER,
  localKeys: [],
  deeds: { steal: 'download', forge: 'edit', work: 'operate', blind: 'disable' },
  dress: (places, hacker) => ({ nodes: places.map((place) => network(place, hacker)) }),
  knobs,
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

function knobs({ nodes }: Scenario): Knob[] {
  return nodes.flatMap((network, index) => [
    { path: ['nodes', index, 'rating'], label: 'Rating', ...dial(network.rating, 1, HIGHEST_RATING) },
    {
      path: ['nodes', index, 'alarm'],
      label: 'Starting alarm',
      ...selector(network.alarm, [false, true]),
      lastResort: true,
    },
    { path: ['nodes', index, 'firewall'], label: 'Firewall', ...dial(firewallOf(network), 1, 20), lastResort: true },
  ]);
}
