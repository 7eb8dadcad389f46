import { nodeOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import { error, type Problem, warning } from '../../model/problems.js';
import { suggestion } from '../../model/words.js';
import { canBridge, HIGHEST_LEVEL } from './difficulty.js';
import { assetsOf, type Scenario, type Sheet, SYSTEMS, seatOf, type Terminal, usualSystem } from './scenario.js';

const MOST = { intellect: 7, computers: 6 };

export function review(scenario: Scenario): Problem[] {
  const { nodes, hackers, objectives } = scenario;
  return [
    ...nodes.flatMap(reviewDevices),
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

/** Whether a slicer could come to hold the terminal, one bridge after another. */
function canReach(scenario: Scenario, sheet: Sheet, goal: Terminal): boolean {
  const seat = seatOf(scenario, sheet);
  let highest = seat.level;
  const isInReach = ({ level, uplink }: Terminal): boolean => canBridge(highest, level) && (!uplink || sheet.uplink);
  for (const terminal of scenario.nodes.toSorted((a, b) => a.level - b.level))
    if (isInReach(terminal)) highest = Math.max(highest, terminal.level);
  return goal === seat || isInReach(goal);
}

function obstacleTo(scenario: Scenario, { do: goal, target }: Objective): string | undefined {
  const terminal = nodeOf(scenario.nodes, target) as Terminal;
  if (goal === 'decrypt' && !assetsOf(terminal).some(({ id, encrypted }) => id === target && encrypted))
    return 'there is nothing to decrypt; mark it "encrypted: true"';
  if (scenario.hackers.some((sheet) => canReach(scenario, sheet, terminal))) return undefined;
  if (terminal.uplink && !scenario.hackers.some(({ uplink }) => uplink))
    return `${terminal.name} needs a direct uplink, as level ${HIGHEST_LEVEL} usually does; give a hacker "uplink: true"`;
  return `a bridge reaches twice its starting level, and none reaches ${terminal.name}; add a terminal in between`;
}
