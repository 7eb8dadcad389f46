import { OBSOLESCENCE_RULES, OFFENSIVE } from '../software.js';

const TYPES = ['small-business', 'small-business', 'local', 'corporate', 'megacorp'];
const ACCESS = ['public', 'limited', 'limited', 'full', 'total'];
const ADVANTAGES = ['Luck', 'High Pain Threshold', 'Combat Reflexes', 'Hard to Kill 2'];
const RELEASES = [undefined, undefined, undefined, '2094-12', '2094-10', '2093-06'];

export function randomScenario(outline, chance) {
  const program = (kind) => ({
    kind,
    complexity: chance.between(2, 6),
    released: chance.pick(RELEASES),
    spares: chance.between(0, 1),
  });
  const weapons = () => OFFENSIVE.filter(() => chance.oneIn(2)).map(program);
  const guarded = (asset) => ({ ...asset, access: chance.pick(ACCESS) });
  return {
    ...outline,
    houseRules: {
      obsolescence: chance.pick(OBSOLESCENCE_RULES),
      initiative: chance.pick(['fixed', 'rolled']),
      retryPenalty: !chance.oneIn(4),
      openPenetration: chance.oneIn(2),
    },
    authorities: chance.pick([2, 5, 15]),
    nodes: outline.nodes.map((node) => ({
      ...node,
      type: chance.pick(TYPES),
      software: weapons(),
      sysop: chance.oneIn(2) ? { name: 'Sysop', skills: { operation: 12 }, software: weapons() } : undefined,
      files: node.files.map(guarded),
      devices: node.devices.map(guarded),
    })),
    hackers: outline.hackers.map((hacker, place) => ({
      ...hacker,
      ht: chance.between(10, 16),
      skills: { hacking: chance.between(12, 18) },
      advantages: ADVANTAGES.filter((_, each) => (outline.nodes.length + place + each) % 3 === 0),
      neuralInterface: !chance.oneIn(4),
      deck: { complexity: 6 },
      software: [
        { ...program('intrusion'), released: chance.pick(RELEASES.slice(0, -1)) },
        program('defensive'),
        ...weapons(),
      ],
    })),
  };
}

export function disguise({ scenario, state }, { knows, own, others }, chance) {
  for (const system of scenario.nodes) {
    const hidden = system.secret || !knows('nodes', system.id);
    if (hidden) {
      Object.assign(system, { complexity: chance.between(3, 12), iq: chance.between(6, 18), operation: 11 });
      system.skills = { hacking: 20 };
      system.software = system.software
        .slice(1)
        .map((program) => ({ ...program, complexity: 9, released: '2094-08-01' }));
      state.defenders.find(({ id }) => id === system.id).condition.lostIq = 1;
    }
    if (!knows('nodes', system.id)) system.entry = !system.entry;
    if (system.sysop && (hidden || !knows('sysops', system.id))) system.sysop.skills = { operation: 30 };
    if (system.sysop && !knows('sysops', system.id)) system.sysop.name = 'Disguised';
    for (const asset of [...system.files, ...system.devices])
      if (!knows('assets', asset.id)) asset.access = chance.other(ACCESS, asset.access);
  }
  // A hacker who rolls Penetration in the open knows of their own trace.
  const unaware = scenario.houseRules.openPenetration ? others : [...own, ...others];
  for (const hacker of unaware)
    hacker.secretlyTracedBy = hacker.secretlyTracedBy.length > 0 ? [] : [scenario.nodes[0].id];
  for (const hacker of others) {
    Object.assign(hacker, { accounts: [], edited: [], noticedBy: [], cutAt: 99 });
    hacker.condition.injury++;
  }
}
