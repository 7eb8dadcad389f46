import { memoize } from 'es-toolkit';
import { compiled } from '../../model/compiled.js';
import type { Catalog } from '../../model/scenario.js';
import { freshState } from '../../model/state.js';
import { HOST_FACTS, type Host, IC_NAMES, type Ic } from './host.js';
import { factKey } from './knowledge.js';
import { PROGRAMS, type Program, programSchema, sizeOf } from './programs.js';
import type { Scenario } from './scenario.js';
import { personaOf, type Sheet, startingReality } from './sheet.js';
import type { Game, HackerState, IconState, IcState, Running, State } from './state.js';

export function start(scenario: Scenario): State {
  const { round, devices, done } = freshState(scenario);
  const state: State = {
    round,
    devices,
    done,
    hackers: scenario.hackers.map((sheet) => startDecker(sheet, scenario)),
    hosts: scenario.nodes.map(({ id }) => ({ id, tally: 0, taken: [], scans: [], shutDown: false })),
    ic: [],
    passes: [],
    halfSpent: undefined,
  };
  for (const host of scenario.nodes) for (const ic of host.ic) startIc({ scenario, state }, host, ic);
  return state;
}

/** What every decker knows before the run. */
const legwork = compiled((nodes: readonly Host[]) => ({
  entries: nodes.filter(({ entry }) => entry).map(({ id }) => id),
  facts: nodes.flatMap(({ id, known }) =>
    HOST_FACTS.filter((fact) => known.includes(fact) || known.includes('all')).map((fact) => factKey(id, fact)),
  ),
}));

/** The optional keys are set too, since a forecast reads a state faster while its keys stay the same. */
function startDecker(sheet: Sheet, { nodes }: Scenario): HackerState {
  const { entries, facts } = legwork(nodes);
  return {
    id: sheet.id,
    preferences: {},
    known: { nodes: [...entries], explored: [], assets: [], read: [], searched: [], browsed: [], facts: [...facts] },
    contacts: [],
    icon: freshIcon(sheet.programs),
    agent: sheet.agent && stoppedAgent(sheet.agent.programs),
    reality: startingReality(sheet),
    stun: 0,
    physical: 0,
    sans: [],
    validated: [...sheet.credentials],
    tasks: [],
    changes: [],
    failedLogoffs: 0,
    oldWounds: 0,
    noticed: false,
    at: undefined,
    order: undefined,
    hotUntil: undefined,
    exit: undefined,
  };
}

function inMemory(program: Program): Running {
  const { id, name, kind, level, operation, rating } = program;
  return { id, name, kind, level, operation, rating, size: sizeOf(program), oneShot: false };
}

/** Each as it would be once loaded. Whoever loads one takes a copy, since it wears down. */
export const storedPrograms = compiled((programs: readonly Program[]) => programs.map(inMemory));

export function freshIcon(programs: readonly Program[]): IconState {
  return { boxes: 0, programs: programs.filter(({ loaded }) => loaded).map(inMemory), pool: 0, edges: [] };
}

function stoppedAgent(itsPrograms: readonly Program[]): HackerState['agent'] {
  const { boxes, programs, pool, edges } = freshIcon(itsPrograms);
  return { boxes, programs, pool, edges, running: false };
}

const NO_CATALOG: Catalog = {};

const stockAttackIn = compiled((catalog: Catalog) =>
  memoize((rating: number) => [programSchema.parse(PROGRAMS.filled({ catalog }, { kind: 'attack', rating }))]),
);

const NO_PROGRAMS: readonly Program[] = [];

/** Stock IC has its skill, its persona and a Moderate attack at the host's Security. */
export function startIc({ scenario, state: { ic: all } }: Game, host: Host, ic: Ic): IcState {
  const { skill = host.security, programs: given = NO_PROGRAMS } = ic;
  const isUnarmed = given.length === 0 && ic.kind !== 'scanning';
  const owned = isUnarmed ? stockAttackIn(scenario.catalog ?? NO_CATALOG)(skill) : given;
  const { boxes, programs, pool, edges } = freshIcon(owned);
  const started: IcState = {
    id: `${host.id}/ic-${all.filter((other) => other.host === host.id).length + 1}`,
    name: ic.name ?? IC_NAMES[ic.kind],
    kind: ic.kind,
    host: host.id,
    skill,
    persona: personaOf(ic, skill),
    boxes,
    programs,
    pool,
    edges,
    stored: storedPrograms(owned),
  };
  all.push(started);
  return started;
}
