import { dial, type Knob, modifierDial, selector, stepDial } from '../../kit/knobs.js';
import type { Place, Preparation } from '../../kit/preparation.js';
import type { Draft, Finds } from '../../model/scenario.js';
import { COLORS } from './colors.js';
import { glossary } from './glossary.js';
import { CATALOG, type Scenario } from './scenario.js';
import { STOCK_HACKER, sheetSchema } from './sheet.js';
import { archetypes, derived, essentials } from './short-form.js';
import { statBlock } from './stat-block.js';
import { STOCK_THEMES } from './themes.js';

export const preparation: Preparation<Scenario> = {
  sheetSchema,
  stockHacker: STOCK_HACKER,
  archetypes,
  essentials,
  derived,
  statBlock,
  crewFrom: ({ physicalSkills }) =>
    statBlock.crew(physicalSkills.map(({ name, percent }) => ({ name, level: `${percent}%` }))),
  localKeys: ['theme', 'onSite'],
  objectiveFor: { steal: 'download', forge: 'edit', work: 'operate', blind: 'disable' },
  buildNetwork: (places, _, random) => ({
    theme: random.pick(STOCK_THEMES).id,
    steps: STEPS,
    nodes: places.map((place) => node(place, hasPassword(places, place.name))),
  }),
  knobs,
  glossary,
  catalog: CATALOG,
};

/** A system's strength is at its gateways, and what lies behind them is softer. */
const GATEWAYS = ['blue', 'green', 'orange', 'purple', 'yellow'] as const;
const INSIDE = ['white', 'white', 'blue', 'green', 'orange'] as const;

/** Closer together than the stock steps, so that the system decides a run before it grows long. */
const STEPS = [
  { at: 2, do: 'scan' },
  { at: 4, ice: 'combat' },
  { at: 5, do: 'worsen', ice: 'tracer' },
  { at: 6, do: 'shutdown' },
];

/** On a node whose password can be found, so that going in without it is the loud way. */
const LOCK = { label: 'Hardened', value: -15 };

/** The usual bonus is so large that a network which is hard with the password is hopeless without it. */
const PASSWORD = 20;

function hasPassword(nodes: readonly { readonly files: readonly Finds[] }[], node: string): boolean {
  return nodes.some(({ files }) => files.some(({ password }) => password === node));
}

function node({ name, description, grade, depth, links, watcher, files, devices }: Place, isLocked: boolean): Draft {
  return {
    name,
    description,
    color: (depth === 0 || watcher ? GATEWAYS : INSIDE)[grade],
    entry: depth === 0,
    ice: watcher ? [{ kind: 'administrator', name: watcher }] : [],
    // A fight in every node that tuning turns Purple would make a hard run a long one.
    stockIce: depth === 0,
    ...(isLocked && { modifiers: [LOCK] }),
    links,
    files: files.map((file) => (file.password ? { ...file, bonus: PASSWORD } : file)),
    devices,
  };
}

function knobs({ nodes, steps }: Scenario): Knob[] {
  return [
    ...nodes.map(({ color, penalty }, index) =>
      penalty === undefined
        ? { path: ['nodes', index, 'color'], ...selector(color, COLORS) }
        : { path: ['nodes', index, 'penalty'], ...dial(penalty, 0, -100, 5) },
    ),
    ...nodes.map(({ id, modifiers }, index) => ({
      path: ['nodes', index, 'modifiers'],
      ...modifierDial(modifiers, 50, 5),
      lastResort: !hasPassword(nodes, id),
    })),
    { path: ['steps'], ...stepDial(steps, 30, 1) },
  ];
}
