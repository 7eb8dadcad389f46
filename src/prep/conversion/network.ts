import { clamp, pick, zip } from 'es-toolkit';
import type { Random } from '../../dice/random.js';
import { type DeviceKind, stockDevice } from '../../kit/assets.js';
import type { Survey } from '../../kit/conversion.js';
import { waysTo } from '../../kit/objectives.js';
import type { Grade, Place } from '../../kit/preparation.js';
import { fileFields } from '../../kit/scenario-fields.js';
import { neighbors, nodeOf } from '../../model/network.js';
import { isHeistGoal } from '../../model/objective.js';
import type { DataFile, Device, Draft, Node } from '../../model/scenario.js';
import { listed } from '../../model/words.js';
import { type Crossing, rescaled } from './crossing.js';
import { foundObjectiveFor } from './goals.js';
import { lackingDevices, standInFor } from './stand-ins.js';

const FILE_KEYS = Object.keys(fileFields) as (keyof DataFile)[];

/** The nodes in no game's terms. They go by their ids, since two may share a name. */
export function placesOf(crossing: Crossing): Place[] {
  const { scenario, from, stiffening, losses } = crossing;
  const surveys = from.conversion.survey(scenario);
  const nodes = scenario.nodes.map((node, index) => ({ ...node, ...surveys[index] }) as Node & Survey);
  const depths = depthsOf(nodes);
  const worksites = worksitesOf(crossing);
  const post = nodes.find(({ isWayIn }) => isWayIn);
  const standIns = lackingDevices(crossing).map(({ id, name }) => ({ id, name, kind: 'machine' as const }));
  if (standIns.length > 0) {
    const names = listed(standIns.map(({ name }) => name));
    losses.add(`A new device on ${post?.name} stands in for each target that the job needs: ${names}.`);
  }
  return nodes.map((node) => ({
    name: node.id,
    grade: clamp(node.grade + stiffening, 0, 4) as Grade,
    depth: depths.get(node) ?? 1,
    links: node.links,
    holdsJob: worksites.has(node.id) || (node === post && standIns.length > 0),
    isolated: !depths.has(node),
    watcher: node.watcher,
    files: node.files.map((file) => fileFor(crossing, file)),
    devices: [...node.devices.map(deviceFor), ...(node === post ? standIns : [])],
  }));
}

/** The new game's nodes, under their own names again, and whatever else its network needs. */
export function networkFor({ scenario, to }: Crossing, places: readonly Place[], sheet: Draft, random: Random): Draft {
  const { preparation, conversion } = to;
  const hacker = preparation.sheetSchema.parse(sheet);
  const { nodes, ...rest } = preparation.buildNetwork(places, hacker, random);
  const rebuilt = (node: Draft, place: Place, old: Node): Draft => {
    const { files, ...fitted } = conversion.fit?.(node, place, places, hacker) ?? node;
    const { name: _, description: __, devices, ...numbers } = fitted;
    return {
      ...pick(old as Node & Draft, ['name', 'id', 'description', 'secret', 'position']),
      ...numbers,
      // The author's bonus comes before the generator's.
      files: zip(files as Draft[], place.files).map(([file, { bonus }]) => ({ ...file, bonus: bonus ?? file.bonus })),
      devices,
    };
  };
  return { ...rest, nodes: zip(nodes as Draft[], places, scenario.nodes).map((each) => rebuilt(...each)) };
}

/** The links between each node and the nearest way in. An isolated node is left out. */
function depthsOf<Kind extends Node & Survey>(nodes: readonly Kind[]): Map<Kind, number> {
  const depths = new Map(nodes.filter(({ isWayIn }) => isWayIn).map((node) => [node, 0]));
  for (const [node, depth] of depths)
    for (const next of neighbors(nodes, node)) if (!depths.has(next)) depths.set(next, depth + 1);
  return depths;
}

/** The ids of the nodes that hold what the hackers have to do. */
function worksitesOf(crossing: Crossing): Set<string | undefined> {
  const { nodes, objectives } = crossing.scenario;
  const goals = objectives.filter(({ optional }) => !optional).flatMap(waysTo);
  return new Set(
    goals.filter((goal) => !isHeistGoal(goal)).map(({ target }) => nodeOf(nodes, standInFor(crossing, target))?.id),
  );
}

function fileFor(crossing: Crossing, file: DataFile): DataFile {
  const { bonus, objective, insteadOf } = file;
  return {
    ...pick(file, FILE_KEYS),
    bonus: bonus && rescaled(crossing, bonus),
    objective: objective && foundObjectiveFor(crossing, objective),
    insteadOf: insteadOf && standInFor(crossing, insteadOf),
  };
}

/** The states that go with its kind are left unsaid. */
function deviceFor(device: Device): Place['devices'][number] {
  const named = { ...pick(device, ['name', 'id', 'text']), kind: device.kind as DeviceKind };
  const stock = stockDevice(named);
  const own = (['state', 'whenOperated', 'whenEdited'] as const).filter((key) => device[key] !== stock[key]);
  return { ...named, ...pick(device, own) };
}
