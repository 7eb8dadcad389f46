import { isRead } from '../../kit/finds.js';
import { briefedNode, waysTo } from '../../kit/objectives.js';
import { isHeist } from '../../model/heist.js';
import { nodeOf } from '../../model/network.js';
import { playersIn } from '../../model/players.js';
import { hackerAt, seatOf } from '../../model/vocabulary.js';
import { casedIn, disguiseHeist, unknownHeistWords } from './disguise-heist.js';
import { supportOf } from './scenarios.js';

export function playerSeats(scenario) {
  return ['crew', ...playersIn(scenario).map(({ actor }) => seatOf(actor))];
}

/** What a player's seat knows. The crew knows what any hacker does. */
export function ignoranceOf({ scenario, state }, seat) {
  const own = state.hackers.filter(({ id }) => id === (hackerAt(seat) ?? id));
  const briefing = [
    ...scenario.objectives.flatMap(waysTo).flatMap((goal) => [goal.target, briefedNode(scenario.nodes, goal)?.id]),
    ...casedIn(scenario),
    ...tippedIn(scenario.nodes),
    // A file that has been read names its finds, even before they take effect, or if they never do.
    ...scenario.nodes
      .flatMap(({ files }) => files)
      .filter(({ id }) => own.some(({ known }) => known.read.includes(id)))
      .flatMap(({ password, shortcut, clue, objective }) => [password, shortcut, clue, objective?.target]),
  ];
  return {
    /** The states of the hackers whose knowledge the seat has, and of the rest. */
    own,
    others: state.hackers.filter((hacker) => !own.includes(hacker)),
    /** `list` is any list of ids in a hacker's `known`, the rule set's own included. */
    knows: (list, id) => own.some(({ known }) => known[list].includes(id)),
    briefed: (id) => briefing.includes(id),
  };
}

/** The ids of all that the briefing's tips name. It uses no table, since a disguise changes the nodes in place. */
function tippedIn(nodes) {
  return nodes.flatMap(({ id, files }) =>
    files.filter(({ tip }) => tip).flatMap((file) => [id, file.id, file.password, file.shortcut]),
  );
}

/** The words of the scenario that a seat has no way to know yet. */
export function unknownWords(world, seat) {
  const { knows, briefed } = ignoranceOf(world, seat);
  const words = world.scenario.nodes.flatMap((node) => [
    !knows('nodes', node.id) && !briefed(node.id) && node.name,
    !knows('explored', node.id) && node.description,
    ...[...node.files, ...node.devices].flatMap(({ id, name, text }) => [
      !knows('assets', id) && !briefed(id) && name,
      !knows('read', id) && text,
    ]),
  ]);
  return [world.scenario.notes, ...words, ...unknownHeistWords(world, seat)].filter(Boolean);
}

/** The same moment of a run, with as much changed as can be without this seat's knowing. */
export function disguised(run, seat, chance) {
  const world = structuredClone({ scenario: run.scenario, state: run.history.entry.state });
  const ignorance = ignoranceOf(world, seat);
  world.scenario.notes = 'Disguised';
  for (const node of world.scenario.nodes)
    for (const file of node.files)
      if (!file.tip && !ignorance.knows('read', file.id)) disguiseFinds(file, node, ignorance);
  if (isHeist(run.scenario)) {
    disguiseHeist(world, seat, ignorance);
  } else {
    for (const node of world.scenario.nodes) disguiseNode(world, node, ignorance, chance);
    moveUnfoundTargets(world, chance);
    if (chance.oneIn(2)) removeUndiscovered(world);
    for (const hacker of ignorance.others) disguiseTeammate(world, hacker, ignorance);
    supportOf(run.rules).disguise(world, ignorance, chance, run.scenario);
  }

  // A fresh copy, since an index made before the last change would still give the true answers.
  const { scenario, state } = structuredClone(world);
  const history = { ...run.history, scenario, entry: { ...run.history.entry, state } };
  return { ...run, scenario, history, random: chance.state };
}

/** The same moment, with changes to only those secrets that all games share and that the expert imagines afresh. */
export function disguisedShared(run, hacker, random) {
  const world = structuredClone({ scenario: run.scenario, state: run.history.entry.state });
  const { scenario, state } = world;
  const { knows } = ignoranceOf(world, seatOf(hacker));
  for (const file of scenario.nodes.flatMap(({ files }) => files))
    if (!file.tip && !isRead(state, file.id)) Object.assign(file, { password: scenario.nodes.at(-1).id, bonus: 5 });
  if (isHeist(scenario)) {
    scenario.clocks.push({ id: 'doom', name: 'Doom', segments: 1, ticks: 'round', secret: true });
    scenario.beats.push({ id: 'doom', name: 'Doom', when: { full: 'doom' }, then: [{ end: 'lost' }] });
    for (const task of scenario.tasks) task.failure = [{ end: 'lost' }];
  } else {
    const unexplored = scenario.nodes.filter(({ id }) => !knows('explored', id));
    for (const node of unexplored)
      node.links = [
        ...node.links.filter((id) => knows('explored', id)),
        ...unexplored.filter((other) => other !== node).map(({ id }) => id),
      ];
    moveUnfoundTargets(world, random);
  }
  return { ...run, scenario: structuredClone(scenario) };
}

function disguiseNode({ scenario, state }, node, { knows, briefed }, chance) {
  if (!knows('nodes', node.id)) {
    if (!briefed(node.id)) node.name = `Disguised ${node.name}`;
    node.secret = !node.secret;
  }
  if (!knows('nodes', node.id) || node.secret)
    node.modifiers = node.modifiers.length > 0 ? [] : [{ label: 'Disguised', value: -3, actions: [] }];
  if (!knows('explored', node.id)) {
    node.description = 'Disguised';
    const unexplored = scenario.nodes.map(({ id }) => id).filter((id) => id !== node.id && !knows('explored', id));
    node.links = [...node.links.filter((id) => knows('explored', id)), ...unexplored.filter(() => chance.oneIn(2))];
  }
  for (const asset of [...node.files, ...node.devices]) {
    if (!knows('read', asset.id)) asset.text = 'Disguised';
    if (knows('assets', asset.id)) continue;
    if (!briefed(asset.id)) asset.name = `Disguised ${asset.name}`;
    for (const device of state.devices) if (device.id === asset.id) device.state = 'disguised';
  }
}

function disguiseFinds(file, home, { knows }) {
  const password = file.password ? undefined : home.id;
  for (const key of ['bonus', 'shortcut', 'clue', 'objective', 'insteadOf']) delete file[key];
  Object.assign(file, { password }, !knows('assets', file.id) && { worth: file.worth ? undefined : 777 });
}

/** Where the briefing does not place a target, it could be on any node that nobody has explored. */
function moveUnfoundTargets({ scenario: { nodes, objectives }, state }, chance) {
  const found = (list, id) => state.hackers.some(({ known }) => known[list].includes(id));
  const unexplored = nodes.filter(({ id }) => !found('explored', id));
  for (const { target } of objectives) {
    const placed = objectives.some((goal) => goal.target === target && briefedNode(nodes, goal));
    const from = nodeOf(unexplored, target);
    if (!from || placed || found('assets', target) || tippedIn(nodes).includes(target)) continue;
    const kind = from.files.some(({ id }) => id === target) ? 'files' : 'devices';
    const place = from[kind].findIndex(({ id }) => id === target);
    chance.pick(unexplored)[kind].push(...from[kind].splice(place, 1));
  }
}

/** Catches a leak of how many things there are, or of whether any are left. */
function removeUndiscovered({ scenario, state }) {
  const targets = scenario.objectives.flatMap(({ target }) => [target, nodeOf(scenario.nodes, target)?.id]);
  targets.push(...tippedIn(scenario.nodes));
  const kept = (list, id) => targets.includes(id) || state.hackers.some(({ known }) => known[list].includes(id));
  for (const node of scenario.nodes) {
    node.files = node.files.filter(({ id }) => kept('assets', id));
    node.devices = node.devices.filter(({ id }) => kept('assets', id));
  }
  scenario.nodes = scenario.nodes.filter((node) => kept('nodes', node.id) || node.files.length + node.devices.length);
  for (const node of scenario.nodes)
    node.links = node.links.filter((link) => scenario.nodes.some(({ id }) => id === link));
}

function disguiseTeammate({ scenario }, { id, known }, { knows }) {
  scenario.hackers.find((sheet) => sheet.id === id).modifiers = [{ label: 'Disguised', value: 3, actions: [] }];
  const nodes = scenario.nodes.map((node) => node.id);
  const assets = scenario.nodes.flatMap(({ files, devices }) => [...files, ...devices].map((asset) => asset.id));
  // The whole team sees a tip ticked off, and who sells loot that two of them have.
  const stillUnread = scenario.nodes
    .flatMap(({ files }) => files)
    .filter((file) => (file.tip || (file.worth && knows('read', file.id))) && !known.read.includes(file.id));
  const read = assets.filter((asset) => !stillUnread.some((file) => file.id === asset));
  Object.assign(known, { nodes, explored: [...nodes], assets, read });
}
