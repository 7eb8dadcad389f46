import { nodeOf, reachable } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import { type Problem, warning } from '../../model/problems.js';
import { nearest, titled } from '../../model/words.js';
import { CORE_EDGES } from './edges.js';
import { admits, isRemoteControlled, type Network, PLUGS } from './network.js';
import type { Scenario } from './scenario.js';
import {
  HACKER_EDGE,
  hasPlug,
  isHindered,
  isTrained,
  plainName,
  type Sheet,
  SKILLS,
  startingBennies,
  UNPLUGGED,
  USUAL_BENNIES,
} from './sheet.js';

/** Skills of the base game that are spelt much like one that netrunning uses, and are no slip. */
const LOOKALIKES = ['riding'];

const EDGES = [HACKER_EDGE, ...CORE_EDGES];

/** Too many words are a letter or two from Ace or Luck, and Scholar has many subjects. */
const LONGER_EDGES = EDGES.filter((edge) => edge.length > 5 && !edge.includes('('));

/** Each skill of a sheet is compared with each in use, and the game has about thirty. */
const MOST_COMPARED = 100;

export function review(scenario: Scenario): Problem[] {
  const reaches = new Map(
    scenario.hackers.map((sheet) => [sheet, reachable(scenario.nodes, entriesFor(sheet, scenario))]),
  );
  return [
    ...scenario.hackers.flatMap((sheet, index) => reviewSheet(scenario, sheet, index)),
    ...scenario.nodes.flatMap(reviewDevices),
    ...scenario.nodes.flatMap(reviewOverlay),
    ...scenario.objectives.flatMap((objective, index) => {
      const obstacle = objective.do !== 'defeat' && obstacleTo(scenario, objective, reaches);
      return obstacle ? [warning(['objectives', index], `nobody can do this objective: ${obstacle}`)] : [];
    }),
  ];
}

function entriesFor(sheet: Sheet, { nodes }: Scenario): Network[] {
  return nodes.filter((network) => PLUGS.some((plug) => hasPlug(sheet, plug) && admits(network, plug)));
}

function reviewSheet(scenario: Scenario, sheet: Sheet, index: number): Problem[] {
  const at = ['hackers', index];
  const used = new Set([
    ...SKILLS,
    ...scenario.nodes.flatMap(({ devices }) => devices.flatMap(({ skill, disableWith }) => [skill, disableWith])),
  ]);
  const compared = [...used].slice(0, MOST_COMPARED);
  const problems = Object.keys(sheet.skills)
    .slice(0, MOST_COMPARED)
    .flatMap((skill) => {
      const meant = !used.has(skill) && nearest(skill, compared);
      return meant && !LOOKALIKES.includes(skill)
        ? [warning([...at, 'skills', skill], `nothing here uses the skill "${skill}"; did you mean "${meant}"?`)]
        : [];
    });
  for (const [place, edge] of sheet.edges.entries()) {
    const meant = !EDGES.some((known) => plainName(known) === plainName(edge)) && nearest(edge, LONGER_EDGES);
    if (meant)
      problems.push(
        warning([...at, 'edges', place], `the Edge "${edge}" has no effect here; did you mean "${meant}"?`),
      );
  }
  if (sheet.bennies === USUAL_BENNIES && sheet.wildCard && startingBennies(sheet) !== USUAL_BENNIES) {
    const message = `${sheet.name}'s luck gives ${startingBennies(sheet)} Bennies, but "bennies" is the total; change it`;
    problems.push(warning([...at, 'bennies'], message));
  }
  const isUnplugged = isHindered(sheet, UNPLUGGED);
  if (isUnplugged) {
    const message = `${sheet.name} is Unplugged, and so has no plugs to hack with; remove the Hindrance, or play them as crew`;
    problems.push(warning([...at, 'hindrances'], message));
  }
  if (!isTrained(sheet, 'hacking')) {
    problems.push(warning([...at, 'skills'], `${sheet.name} has no Hacking, and so rolls d4−2; add it under "skills"`));
  }
  if (!isUnplugged && entriesFor(sheet, scenario).length === 0 && sheet.programs.length === 0) {
    problems.push(
      warning([...at, 'plugs'], `${sheet.name}'s plugs fit no network; change them, or the "entry" of a network`),
    );
  }
  return problems;
}

function reviewDevices({ devices }: Network, index: number): Problem[] {
  return devices.flatMap((device, place) => {
    const stray = (['jockey', 'firewall'] as const).filter(
      (key) => device[key] !== undefined && !isRemoteControlled(device),
    );
    return stray.map((key) =>
      warning(
        ['nodes', index, 'devices', place, key],
        `only a drone or vehicle has a ${key}; remove it, or change the "kind"`,
      ),
    );
  });
}

function reviewOverlay(network: Network, index: number): Problem[] {
  const message = 'only wireless plugs show an overlay, and no ping reaches this network; remove it, or change "entry"';
  return network.overlay && !admits(network, 'wireless') ? [warning(['nodes', index, 'overlay'], message)] : [];
}

function obstacleTo(
  scenario: Scenario,
  objective: Objective,
  reaches: ReadonlyMap<Sheet, ReadonlySet<Network>>,
): string | undefined {
  const network = nodeOf(scenario.nodes, objective.target);
  const able = scenario.hackers.filter((sheet) => network && reaches.get(sheet)?.has(network));
  if (!network || able.length === 0) return 'no way leads to its network; add a link to it, or give it an "entry"';

  const device = network.devices.find(({ id }) => id === objective.target);
  if (!device) return undefined;
  if (objective.do === 'add-to-vci' && !isRemoteControlled(device))
    return 'a VCI takes only drones and vehicles; change the "kind"';
  const needsVci = objective.do === 'add-to-vci' || (objective.do === 'operate' && device.kind === 'drone');
  const equipped = able.filter(({ vci }) => vci || !needsVci);
  if (equipped.length === 0) return 'it needs a VCI; give a hacker "vci: true"';
  const skilled = objective.do !== 'operate' || equipped.some((sheet) => isTrained(sheet, device.skill));
  return skilled ? undefined : `operating ${device.name} needs ${titled(device.skill)}; give a hacker that skill`;
}
