import { dial, type Knob } from '../../engine/knobs.js';
import type { Draft, Place, Preparation } from '../../engine/preparation.js';
import { glossary } from './glossary.js';
import type { Scenario } from './scenario.js';
import { STOCK_HACKER, sheetSchema } from './sheet.js';

export const preparation: Preparation<Scenario> = {
  sheetSchema,
  stockHacker: STOCK_HACKER,
  localKeys: [],
  deeds: { steal: 'download', forge: 'edit', work: 'operate', blind: 'disable' },
  dress: (places) => ({ nodes: places.map(system) }),
  knobs,
  glossary,
};

/** A "no such system" is past nearly any hacker, so it is left to the GM. */
const TYPES = ['small-business', 'small-business', 'local', 'corporate', 'megacorp'] as const;

function system({ name, description, grade, depth, links, watcher, files, devices }: Place): Draft {
  return {
    name,
    description,
    type: TYPES[grade],
    entry: depth === 0,
    sysop: watcher,
    links,
    files: files.map((file) => ({ ...file, access: watcher ? 'full' : undefined })),
    devices,
  };
}

function knobs({ nodes, authorities }: Scenario): Knob[] {
  return [
    ...nodes.flatMap(({ operation, iq, complexity }, index) => [
      { path: ['nodes', index, 'operation'], label: 'Computer Operation', ...dial(operation ?? iq, 3, 30) },
      { path: ['nodes', index, 'complexity'], label: 'Complexity', ...dial(complexity, 1, 15), lastResort: true },
    ]),
    { path: ['authorities'], label: 'Turns once located', ...dial(authorities, 12, 1) },
  ];
}
