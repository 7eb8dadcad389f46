import { nodeOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import { error, type Problem, warning, withSuggestion } from '../../model/problems.js';
import { suggestion } from '../../model/words.js';
import { canBridge, HIGHEST_LEVEL } from './difficulty.js';
import {
  assetsOf,
  cablesOf,
  type Scenario,
  type Sheet,
  SYSTEMS,
  seatOf,
  type Terminal,
  usualSystem,
} from './scenario.js';

const MOST = { intellect: 7, computers: 6 };

export function review(scenario: Scenario): Problem[] {
  const { nodes, hackers, objectives } = scenario;
  return [
    ...nodes.flatMap(reviewDevices),
    ...nodes.flatMap((terminal, index) => reviewCables(nodes, terminal, index)),
    ...hackers.flatMap((sheet, index) => reviewSheet(scenario, sheet, index)),
    ...objectives.flatMap((objective, index) => {
      const obstacle = obstacleTo(scenario, objective);
      return obstacle ? [warning(['objectives', index], `nobody can do this objective: ${obstacle}`)] : [];
    }),
  ];
}

function reviewDevices({ level, devices }: Terminal, index: number): Problem[] {
  return devices.flatMap(({ name, kind, system = usualSystem(kind) }, place) =>
    SYSTEMS[system] > level
      ? [
          warning(
            ['nodes', index, 'devices', place],
            `only a terminal of level ${SYSTEMS[system]} or more controls ${system.replaceAll('-', ' ')}; move ${name}, or raise "level"`,
          ),
        ]
      : [],
  );
}

function reviewSheet({ nodes }: Scenario, sheet: Sheet, index: number): Problem[] {
  const { terminal } = sheet;
  const lost = terminal !== undefined && !nodes.some(({ id }) => id === terminal);
  return [
    ...(lost
      ? [
          error(
            ['hackers', index, 'terminal'],
            `slicing needs a terminal, and none is called "${terminal}"; ${suggestion(
              terminal,
              nodes.map(({ name }) => name),
            )}`,
          ),
        ]
      : []),
    ...(['intellect', 'computers'] as const)
      .filter((key) => sheet[key] > MOST[key])
      .map((key) =>
        warning(['hackers', index, key], `even with cybernetics, ${key} goes no higher than ${MOST[key]}; lower it`),
      ),
  ];
}

function reviewCables(terminals: readonly Terminal[], { cables = [] }: Terminal, index: number): Problem[] {
  return cables.flatMap((end, place) =>
    terminals.some(({ id }) => id === end)
      ? []
      : [withSuggestion(error(['nodes', index, 'cables', place], `no terminal is called "${end}"`), end, terminals)],
  );
}

/** The terminals that a slicer could come to hold, one bridge after another. */
function reachOf(scenario: Scenario, sheet: Sheet): Set<Terminal> {
  const { nodes } = scenario;
  const reach = new Set([seatOf(scenario, sheet), ...nodes.filter(({ entry }) => entry)]);
  let highest = 0;
  for (const held of reach) {
    for (const end of cablesOf(nodes, held)) reach.add(end);
    if (held.level <= highest) continue;
    highest = held.level;
    for (const next of nodes) if (canBridge(highest, next.level) && (!next.uplink || sheet.uplink)) reach.add(next);
  }
  return reach;
}

function obstacleTo(scenario: Scenario, { do: goal, target }: Objective): string | undefined {
  const terminal = nodeOf(scenario.nodes, target) as Terminal;
  if (goal === 'decrypt' && !assetsOf(terminal).some(({ id, encrypted }) => id === target && encrypted))
    return 'there is nothing to decrypt; mark it "encrypted: true"';
  if (scenario.hackers.some((sheet) => reachOf(scenario, sheet).has(terminal))) return undefined;
  if (terminal.uplink && !scenario.hackers.some(({ uplink }) => uplink))
    return `${terminal.name} needs a direct uplink, as level ${HIGHEST_LEVEL} usually does; give a hacker "uplink: true"`;
  return `a bridge reaches twice its starting level, and none reaches ${terminal.name}; add a terminal in between`;
}
