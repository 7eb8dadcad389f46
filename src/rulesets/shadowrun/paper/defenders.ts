import { compact } from 'es-toolkit';
import {
  arrivalsIn,
  type Block,
  type Boxes,
  type Cell,
  type Track,
  table,
  track,
  WRITE_IN,
} from '../../../kit/paper.js';
import { nodeById } from '../../../model/network.js';
import { listed, titled } from '../../../model/words.js';
import { BOXES, FULL_MONITOR } from '../damage.js';
import { programText } from '../facts.js';
import { dumpshockLevel } from '../harm.js';
import { defenderCalled } from '../heist.js';
import { type Host, IC_NAMES, type Ic, SUBSYSTEMS } from '../host.js';
import { WEAPONS } from '../programs.js';
import type { Scenario } from '../scenario.js';
import { PERSONA } from '../sheet.js';
import { start, startIc } from '../start.js';
import type { Game, IcState, Running } from '../state.js';

/** IC as it would start, and what starts it. */
interface Threat {
  readonly ic: IcState;
  readonly when: string;
}

export const MONITOR = {
  count: FULL_MONITOR,
  marks: [BOXES.light, BOXES.moderate, BOXES.serious].map((at) => ({ at })),
} satisfies Boxes;

export function threatsIn(scenario: Scenario): Threat[] {
  const scratch = { scenario, state: start(scenario) };
  const threat = (host: Host, ic: Ic, when: string): Threat => ({
    ic: startIc(scratch, host, ic),
    when: scenario.nodes.length > 1 ? `${host.name}, ${when}` : when,
  });
  return [
    ...scenario.nodes.flatMap((host) => [
      ...host.ic.map((ic) => threat(host, ic, 'at once')),
      ...host.steps.flatMap(({ at, ic: called }) => called.map((ic) => threat(host, ic, `at ${at}`))),
    ]),
    ...arrivalsIn(scenario).map(({ node, name }) =>
      threat(nodeById(scenario.nodes, node), defenderCalled(scenario, name), 'brought in'),
    ),
  ];
}

export function defenses({ scenario }: Game): Block[] {
  const threats = threatsIn(scenario);
  const hostColumns = ['Security', ...SUBSYSTEMS.map(titled), 'Deceive', 'Validate', 'Search', 'Browse', 'Edit'];
  const icColumns = ['Starts', 'Skill', ...PERSONA.map(titled), 'Programs', 'Damage'];
  return compact([
    table(['Host', ...hostColumns, 'Slots', 'Dumpshock', 'SAN, Scans'], scenario.nodes.map(hostRow)),
    ...scenario.nodes.map(tally),
    threats.length > 0 && table(['IC', ...icColumns], threats.map(icRow)),
  ]);
}

function hostRow(host: Host): Cell[] {
  const { name, security, subsystems, deception, validation, baseTimes, slots } = host;
  return [
    name,
    security,
    ...SUBSYSTEMS.map((subsystem) => subsystems[subsystem]),
    ...[deception, validation, baseTimes.search, baseTimes.browse, baseTimes.edit, slots],
    titled(dumpshockLevel(host)),
    WRITE_IN,
  ];
}

function tally({ name, steps }: Host): Track {
  const marks = steps.map(({ at, ic, shutdown }) => ({
    at,
    text: listed(compact([...ic.map((each) => each.name ?? IC_NAMES[each.kind]), shutdown && 'shutdown'])),
  }));
  return track(`Security Tally of ${name}`, Math.max(...steps.map(({ at }) => at)), marks);
}

function icRow({ ic: { name, kind, skill, persona, programs, stored = [] }, when }: Threat): Cell[] {
  const text = (program: Running): string => {
    const level = program.kind !== 'attack' && WEAPONS.includes(program.kind) && titled(program.level);
    const isLoaded = programs.some(({ id }) => id === program.id);
    return compact([level, programText(program), !isLoaded && '(not loaded)']).join(' ');
  };
  return [
    name === IC_NAMES[kind] || kind === 'attack' ? name : `${name} (${IC_NAMES[kind]})`,
    when,
    skill,
    ...PERSONA.map((rating) => persona[rating]),
    stored.map(text).join(', '),
    MONITOR,
  ];
}
