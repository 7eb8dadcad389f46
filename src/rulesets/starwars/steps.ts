import { groupBy } from 'es-toolkit';
import { compiled } from '../../model/compiled.js';
import type { Named } from '../../model/vocabulary.js';
import { type Asset, difficultyOf, type Scenario, type Terminal } from './scenario.js';

/** The actions of the slicing protocol, in the order in which they take effect within one check. */
export const ACTION_IDS = ['decrypt', 'search', 'seize', 'acquire', 'record', 'erase'] as const;
export type ActionId = (typeof ACTION_IDS)[number];

export const ACTION_LABELS: Record<ActionId, string> = {
  decrypt: 'Decrypt',
  search: 'Search',
  seize: 'Seize',
  acquire: 'Acquire',
  record: 'Record data in',
  erase: 'Erase',
};

export const VI = '@vi';

/** One action on one target, whose id and name it carries. A check is one or more steps. */
export type Step = Breach | Bridge | Work | SeizeVi;

interface StepFields extends Named {
  /** `action/target`, as the state stores it. */
  readonly key: string;
  readonly action: ActionId;
  readonly level: number;
  /** In Difficulty dice. */
  readonly difficulty: number;
}

/** Decrypting the terminal that one sits at, or one with a way in. */
export interface Breach extends StepFields {
  readonly kind: 'breach';
  readonly terminal: Terminal;
}

/** Seizing another terminal. */
export interface Bridge extends StepFields {
  readonly kind: 'bridge';
  readonly terminal: Terminal;
}

/** What is done on a terminal that one controls, or to one of its files or devices. */
export interface Work extends StepFields {
  readonly kind: 'work';
  readonly terminal: Terminal;
  readonly asset: Asset | undefined;
}

interface SeizeVi extends StepFields {
  readonly kind: 'vi';
  readonly terminal: undefined;
}

/** Every step that a scenario could ever offer, in the order in which a player sees them. */
export interface StepTable {
  readonly all: readonly Step[];
  /** The ways in, and then the bridges. */
  readonly gains: readonly (Breach | Bridge)[];
  readonly byKey: ReadonlyMap<string, Step>;
  readonly byAction: Partial<Record<ActionId, readonly Step[]>>;
  readonly byTarget: Partial<Record<string, readonly Step[]>>;
  readonly workByTerminal: Partial<Record<string, readonly Work[]>>;
}

export const stepTable = compiled(({ nodes, vi }: Scenario): StepTable => {
  const breaches = nodes.map((terminal) => stepAt(terminal, 'breach', 'decrypt'));
  const bridges = nodes.map((terminal) => stepAt(terminal, 'bridge', 'seize'));
  const work = nodes.flatMap(workAt);
  const { name, level } = vi;
  const seizeVi: Step = {
    kind: 'vi',
    key: `seize/${VI}`,
    action: 'seize',
    id: VI,
    name,
    level,
    difficulty: level,
    terminal: undefined,
  };
  const all = [...breaches, ...bridges, ...work, seizeVi];
  return {
    all,
    gains: [...breaches.filter(({ terminal }) => terminal.entry), ...bridges],
    byKey: new Map(all.map((step) => [step.key, step])),
    byAction: groupBy(all, ({ action }) => action),
    byTarget: groupBy(all, ({ id }) => id),
    workByTerminal: groupBy(work, ({ terminal }) => terminal.id),
  };
});

function workAt(terminal: Terminal): Work[] {
  const on = (asset: Asset | undefined, ...actions: ActionId[]): Work[] =>
    actions.map((action) => stepAt(terminal, 'work', action, asset));
  return [
    ...on(undefined, 'search', 'record'),
    ...terminal.files.flatMap((file) => on(file, 'decrypt', 'acquire', 'record', 'erase')),
    ...terminal.devices.flatMap((device) => on(device, 'decrypt', 'seize')),
  ];
}

function stepAt<Kind extends Step['kind']>(
  terminal: Terminal,
  kind: Kind,
  action: ActionId,
  asset?: Asset,
): Omit<Work, 'kind'> & { readonly kind: Kind } {
  const { id, name } = asset ?? terminal;
  return {
    kind,
    key: `${action}/${id}`,
    action,
    id,
    name,
    level: terminal.level,
    difficulty: difficultyOf(terminal),
    terminal,
    asset,
  };
}

export function stepName({ action, name }: Step): string {
  return `${ACTION_LABELS[action]} ${name}`;
}
