import { FOE_PROGRAMS } from '../decking/foe-casting.js';
import { PROGRAM_IDS } from '../decking/programs.js';
import { CORE_EDGES } from '../edges.js';
import { operatorsOf } from '../network.js';
import { LOGOUT_PENALTIES } from '../ratings.js';

const RATINGS = [1, 2, 3, 4, 5];
const TRAITS = ['d4', 'd6', 'd8', 'd10', 'd12', 'd12+2'];
const ENTRIES = ['wireless', 'cabled', 'both', 'none'];
/** The programs that open actions of their own. */
const WITH_ACTIONS = ['malware', 'damage-field', 'puppet', 'empathy', 'divination', 'illusion'];
const KINDS = ['machine', 'door', 'camera', 'turret', 'vehicle', 'drone'];

export function randomScenario(outline, chance) {
  return {
    ...outline,
    houseRules: {
      logoutPenalty: chance.pick(LOGOUT_PENALTIES),
      breachAlarm: chance.pick(['never', 'critical-failure', 'any-failure']),
      attackNeeds: chance.pick(['exact', 'area']),
      actionCards: chance.oneIn(2),
    },
    guards: { exact: chance.pick([2, 5, 12, 12]), area: chance.between(12, 20) },
    nodes: outline.nodes.map((node, place) => ({
      ...node,
      rating: chance.pick([1, 2, 2, 3, 3, 4, 5]),
      entry: place === 0 ? 'both' : chance.pick(ENTRIES),
      overlay: place % 2 === 0 ? `Sign ${place}` : undefined,
      alarm: chance.oneIn(3),
      sysop: chance.oneIn(2) ? 'Sysop' : undefined,
      files: node.files.map((file) => ({ ...file, listed: chance.oneIn(3) })),
      devices: node.devices.map((device) => {
        const kind = chance.pick(KINDS);
        return { ...device, kind, jockey: kind === 'drone' ? 'Jockey' : undefined };
      }),
    })),
    targets: chance.several(0, 4, (place) => ({
      name: `Foe ${place}`,
      kind: chance.pick(['person', 'drone', 'drone', 'synth']),
      firewall: chance.between(3, 6),
      ally: chance.oneIn(6),
      wildCard: chance.oneIn(4),
      unplugged: chance.oneIn(8),
      running: chance.oneIn(3) ? [chance.pick(PROGRAM_IDS)] : [],
      programs: chance.oneIn(2) ? chance.several(1, 3, () => chance.pick(FOE_PROGRAMS)) : [],
      distance: chance.oneIn(3) ? chance.between(0, 20) : undefined,
      language: chance.oneIn(4) ? 'Binary' : undefined,
      ...(chance.oneIn(4)
        ? {}
        : {
            toughness: 6,
            traits: { spirit: 'd6', vigor: 'd6', smarts: 'd4', shooting: 'd4', fighting: 'd4', hacking: 'd6' },
            damage: '2d4',
          }),
    })),
    hackers: outline.hackers.map((hacker) => ({
      ...hacker,
      programs: chance.oneIn(2) ? [] : [...WITH_ACTIONS, ...chance.several(2, 4, () => chance.pick(PROGRAM_IDS))],
      wildCard: !chance.oneIn(6),
      skills: Object.fromEntries(
        ['hacking', 'research', 'notice', 'electronics'].map((skill) => [skill, chance.pick(TRAITS)]),
      ),
      edges: chance.oneIn(2) ? ['Hacker', 'Soul Drain', 'Channeling', ...CORE_EDGES.filter(() => chance.oneIn(3))] : [],
      plugs: chance.pick(['wireless', 'cabled', 'both']),
      vci: chance.oneIn(2),
      bennies: chance.between(0, 4),
    })),
  };
}

export function disguise({ scenario, state }, { knows, own, others }, chance) {
  for (const network of scenario.nodes) {
    const unknown = !knows('nodes', network.id);
    if (unknown || network.secret) {
      network.rating = chance.other(RATINGS, network.rating);
      network.firewall = chance.between(2, 12);
      Object.assign(network, { penalty: -5, securityDie: 'd12', attack: '2d12' });
    }
    for (const device of network.devices)
      if (network.secret || !knows('assets', device.id)) device.firewall = chance.between(2, 12);
    for (const file of network.files) if (!knows('assets', file.id)) file.listed = !file.listed;
    if (!knows('signals', network.id)) network.overlay = 'Disguised';
    if (unknown) {
      network.entry = chance.other(ENTRIES, network.entry);
      state.alarms = toggled(state.alarms, network.id);
    }
    if (!knows('explored', network.id)) {
      if (network.sysop) network.sysop.name = 'Disguised';
      const staff = operatorsOf(network).map(({ id }) => id);
      for (const operator of state.operators) if (staff.includes(operator.id)) operator.condition = 'down';
    }
  }
  // A hacker is not told who noticed them on the way out.
  for (const hacker of own) hacker.noticedBy = toggled(hacker.noticedBy, chance.pick(scenario.nodes).id);
  for (const hacker of others) Object.assign(hacker, { bennies: hacker.bennies + 1, backdoors: [], tampered: [] });
}

function toggled(ids, id) {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}
