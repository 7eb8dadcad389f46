import { COMBINING, FAILURE_POINTS } from '../difficulty.js';
import { ALERTS, assetsOf } from '../scenario.js';

export function randomScenario(outline, chance) {
  const guarded = (asset) => ({ ...asset, hidden: chance.oneIn(3), encrypted: chance.oneIn(3) });
  return {
    ...outline,
    houseRules: {
      failurePoints: chance.pick(FAILURE_POINTS),
      upgradeCap: chance.pick([undefined, 3, 6]),
      pointsPerAlert: chance.between(1, 2),
      combining: chance.pick(COMBINING),
    },
    highestAlert: chance.pick(ALERTS),
    measures: { grey: 'Blast doors close.' },
    vi: chance.oneIn(3) ? { name: 'Rival', intellect: 3, computers: 1 } : {},
    nodes: outline.nodes.map((node, place) => ({
      ...node,
      level: place === 0 ? chance.between(1, 2) : chance.between(1, 5),
      hidden: place > 0 && chance.oneIn(4),
      files: node.files.map(guarded),
      devices: node.devices.map(guarded),
    })),
    hackers: outline.hackers.map((hacker) => ({
      ...hacker,
      intellect: chance.between(3, 5),
      computers: chance.between(1, 4),
      uplink: chance.oneIn(2),
      terminal: chance.oneIn(4) ? chance.pick(outline.nodes).name : undefined,
    })),
  };
}

export function disguise({ scenario, state }, { knows, others }, chance) {
  for (const terminal of scenario.nodes) {
    if (!knows('nodes', terminal.id) || (terminal.secret && !knows('explored', terminal.id)))
      Object.assign(terminal, {
        level: chance.other([1, 2, 3, 4, 5], terminal.level),
        uplink: !terminal.uplink,
        difficulty: 7,
      });
    if (!knows('nodes', terminal.id)) terminal.hidden = !terminal.hidden;
    for (const asset of assetsOf(terminal).filter(({ id }) => !knows('assets', id))) {
      asset.encrypted = !asset.encrypted;
      state.erased.push(asset.id);
    }
  }
  for (const hacker of others) Object.assign(hacker, { trace: 2, strain: 1, changes: [], boosts: 2 });
}
