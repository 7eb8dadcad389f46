import { freshHacker, freshState } from '../../model/state.js';
import { HOST_FACTS, type Host, type Ic } from './host.js';
import { type Program, programSchema, sizeOf } from './programs.js';
import type { Scenario } from './scenario.js';
import { personaOf, type Sheet } from './sheet.js';
import type { HackerState, IconState, IcState, Running, State } from './state.js';

export function start(scenario: Scenario): State {
  const state: State = {
    ...freshState(scenario),
    hackers: scenario.hackers.map((sheet) => startDecker(sheet, scenario)),
    hosts: scenario.nodes.map(({ id }) => ({ id, tally: 0, taken: [], scans: [], shutDown: false })),
    ic: [],
    passes: [],
  };
  for (const host of scenario.nodes) for (const ic of host.ic) startIc(state, host, ic);
  return state;
}

function startDecker(sheet: Sheet, { nodes }: Scenario): HackerState {
  const { id, known, preferences } = freshHacker(sheet);
  const facts = nodes.flatMap((host) =>
    HOST_FACTS.filter((fact) => host.known.includes(fact) || host.known.includes('all')).map(
      (fact) => `${host.id}/${fact}`,
    ),
  );
  return {
    id,
    preferences,
    known: {
      ...known,
      nodes: nodes.filter(({ entry }) => entry).map((host) => host.id),
      searched: [],
      browsed: [],
      facts,
    },
    contacts: [],
    icon: freshIcon(sheet.programs),
    agent: sheet.agent && { ...freshIcon(sheet.agent.programs), running: false },
    reality: sheet.reality,
    stun: 0,
    physical: 0,
    sans: [],
    validated: [...sheet.credentials],
    tasks: [],
    changes: [],
    failedLogoffs: 0,
    oldWounds: 0,
    noticed: false,
  };
}

export function inMemory(program: Program): Running {
  const { id, name, kind, level, operation, rating } = program;
  return { id, name, kind, level, operation, rating, size: sizeOf(program), oneShot: false };
}

export function freshIcon(programs: readonly Program[]): IconState {
  return { boxes: 0, programs: programs.filter(({ loaded }) => loaded).map(inMemory), pool: 0, edges: [] };
}

/** Stock IC has its skill, its persona and a Moderate attack at the host's Security. */
export function startIc({ ic: all }: State, host: Host, ic: Ic): IcState {
  const skill = ic.skill ?? host.security;
  const unarmed = ic.programs.length === 0 && ic.kind === 'attack';
  const started: IcState = {
    id: `${host.id}/ic-${all.filter((other) => other.host === host.id).length + 1}`,
    name: ic.name ?? (ic.kind === 'attack' ? 'Attack IC' : 'Scanning IC'),
    kind: ic.kind,
    host: host.id,
    skill,
    persona: personaOf(ic, skill),
    ...freshIcon(unarmed ? [programSchema.parse({ kind: 'attack', rating: skill })] : ic.programs),
  };
  all.push(started);
  return started;
}
