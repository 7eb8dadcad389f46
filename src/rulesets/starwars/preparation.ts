import { dial, type Knob, modifierDial, selector } from '../../kit/knobs.js';
import type { Place, Preparation } from '../../kit/preparation.js';
import type { Draft } from '../../model/scenario.js';
import { glossary } from './glossary.js';
import { foundry } from './importers/foundry.js';
import { oggDude } from './importers/oggdude.js';
import { ALERTS, CATALOG, type Scenario, STOCK_HACKER, SYSTEMS, sheetSchema, usualSystem } from './scenario.js';
import { archetypes, derived, essentials } from './short-form.js';
import { statBlock } from './stat-block.js';

export const preparation: Preparation<Scenario> = {
  sheetSchema,
  stockHacker: STOCK_HACKER,
  archetypes,
  essentials,
  derived,
  statBlock,
  crewFrom: ({ intellect }) => statBlock.crew([{ name: 'Intellect', level: String(intellect) }]),
  importers: [foundry, oggDude],
  catalog: CATALOG,
  localKeys: ['terminal', 'uplink'],
  objectiveFor: { steal: 'acquire', forge: 'record', work: 'seize', blind: 'seize' },
  buildNetwork: (places) => ({
    highestAlert: places.some(({ grade }) => grade > 2) ? 'black' : 'blue',
    vi: { name: places.find(({ watcher }) => watcher)?.watcher },
    nodes: terminals(places),
  }),
  knobs,
  glossary,
};

/** The level above needs a direct uplink, which is a scene of its own. */
const HIGHEST_BRIDGED = 4;
/** From this grade, what lies behind the ways in is encrypted. */
const CIPHERED_GRADE = 2;
/** With fewer rounds, a located slicer gets no turn in which to leave. */
const LEAST_GUARDS = 2;

function terminals(places: readonly Place[]): Draft[] {
  const needs = (devices: Place['devices']): number =>
    Math.max(1, ...devices.map(({ kind }) => SYSTEMS[usualSystem(kind)]));
  const seat = places.some(({ grade, devices }) => grade > 1 || needs(devices) > 2) ? 2 : 1;
  const isHeist = places.some(({ isolated }) => isolated);
  // A cipher makes a job one action longer, which a heist has no need of.
  const isCiphered = ({ grade, depth }: Place): boolean =>
    !isHeist && grade >= CIPHERED_GRADE && (depth > 0 || places.length === 1);
  const ciphered = new Set(places.filter(isCiphered).map(({ name }) => name));
  return places.map(({ name, description, grade, depth, links, isolated, watcher, files, devices }) => ({
    name,
    description,
    // A bridge reaches twice the level of the terminal that it starts from.
    level: Math.max(needs(devices), depth === 0 ? seat : Math.min(grade + 1, seat * 2 ** depth, HIGHEST_BRIDGED)),
    uplink: isolated || undefined,
    links,
    files: files.map((file) => ({ ...file, encrypted: watcher || ciphered.has(name) ? true : undefined })),
    devices: devices.map((device) => ({ ...device, encrypted: ciphered.has(name) || undefined })),
  }));
}

function knobs({ nodes, vi, guards, destiny, highestAlert }: Scenario): Knob[] {
  return [
    ...nodes.map(({ level }, index) => ({ path: ['nodes', index, 'level'], ...dial(level, 1, HIGHEST_BRIDGED) })),
    ...nodes.map(({ modifiers }, index) => ({ path: ['nodes', index, 'modifiers'], ...modifierDial(modifiers, 6, 1) })),
    { path: ['vi', 'intellect'], ...dial(vi.intellect, 1, 7) },
    { path: ['destiny', 'dark'], ...dial(destiny.dark, 0, 4) },
    { path: ['destiny', 'light'], ...dial(destiny.light, 4, 0) },
    { path: ['guards'], ...dial(guards, 10, LEAST_GUARDS) },
    { path: ['highestAlert'], ...selector(highestAlert, ['none', ...ALERTS]), lastResort: true },
    { path: ['vi', 'computers'], ...dial(vi.computers, 0, 5), lastResort: true },
  ];
}
