import { COLORS } from '../colors.js';
import { ICE_KINDS } from '../ice.js';

const THEMES = [undefined, 'castle', 'reef', 'frontier'];

export function randomScenario(outline, chance) {
  const ice = () => ({ kind: chance.pick(ICE_KINDS), range: chance.pick(['melee', 'ranged']) });
  const skill = () => chance.between(45, 98);
  const programs = () => [
    { kind: 'decryption', percent: chance.between(5, 30) },
    { kind: 'stealth', percent: chance.between(20, 80) },
    { kind: 'melee', damage: '3d6', loaded: chance.oneIn(2) },
    { kind: 'ranged', damage: '1d6x10', programming: 10 },
    { kind: 'ghosthack' },
    { kind: 'miscellaneous', text: 'Plays a tune.' },
  ];
  return {
    ...outline,
    houseRules: {
      skillCap: chance.pick(['after-color', 'before-color']),
      failedEntryCounts: !chance.oneIn(4),
      combat: chance.pick(['link', 'link', 'net']),
      linkRoundsPerMelee: chance.pick([5, 1]),
      ghosthackingSkill: chance.pick([0, 50, 80]),
    },
    theme: chance.pick(THEMES),
    steps: chance.oneIn(2)
      ? []
      : [
          { at: 1, ice: [ice()] },
          { at: 2, do: ['scan', 'alert', 'worsen'] },
          { at: 8, do: 'shutdown' },
        ],
    nodes: outline.nodes.map((node, place) => ({
      ...node,
      color: chance.pick(COLORS.slice(0, chance.oneIn(4) ? 10 : 5)),
      doors: node.links.filter(() => chance.oneIn(3)),
      ice: chance.several(0, 1, ice),
      penalty: chance.oneIn(6) ? -chance.between(0, 30) : undefined,
      physical: chance.oneIn(5),
      contacts: chance.several(0, 1, () => ({ name: `Regular ${place}`, tip: chance.pick([undefined, 10]) })),
      victim: place > 0 && chance.oneIn(3) ? { cool: 0, route: chance.pick(['network', 'ghostdive']) } : undefined,
      files: node.files.map((file) => ({ ...file, hidden: chance.oneIn(3), encrypted: chance.oneIn(3) })),
    })),
    hackers: outline.hackers.map((hacker) => ({
      ...hacker,
      iq: chance.between(12, 22),
      skills: Object.fromEntries(
        ['programming', 'hacking', 'networks', 'cyberjacking', 'cryptography'].map((name) => [name, skill()]),
      ),
      cyberspaceCombat: chance.pick(['none', 'basic', 'elite']),
      programs: programs().filter(() => !chance.oneIn(5)),
      theme: chance.pick(THEMES),
      contacts: chance.several(0, 1, () => 'Old friend'),
      physicalSkills: [{ name: 'Climbing', percent: skill() }],
      linkShock: chance.oneIn(8),
      onSite: hacker !== outline.hackers[1],
    })),
  };
}

/** Only lethal ICE brings the save against coma, and only a frail hacker is likely to need it. */
export function harsher(scenario) {
  return {
    ...scenario,
    nodes: scenario.nodes.map((node) => ({ ...node, ice: [{ kind: 'combat', range: 'ranged', lethal: true }] })),
    hackers: scenario.hackers.map((hacker) => ({ ...hacker, hitPoints: 1, me: 3 })),
  };
}

export function disguise({ scenario, state }, { knows, others }, chance) {
  scenario.steps = [{ at: 1, do: ['shutdown'], ice: [] }];
  for (const node of scenario.nodes) {
    node.ice = node.ice.length > 0 ? [] : [{ kind: 'administrator' }];
    if (node.secret || !knows('nodes', node.id)) {
      node.color = chance.other(COLORS, node.color);
      node.penalty = node.penalty === undefined ? -77 : undefined;
      if (node.victim) Object.assign(node.victim, { iq: 30, cool: 9, obedience: 2 });
    }
    if (!knows('nodes', node.id)) node.entry = !node.entry;
    if (!knows('explored', node.id)) Object.assign(node, { physical: !node.physical, contacts: [] });
    for (const file of node.files) if (!knows('assets', file.id)) file.encrypted = !file.encrypted;
  }
  for (const foe of state.foes) {
    if (scenario.nodes.find(({ id }) => id === foe.origin).secret && knows('nodes', foe.origin))
      Object.assign(foe, { vdc: foe.vdc + 7, bonus: 9, damage: '9d6', lethal: !foe.lethal });
  }
  for (const hacker of others) Object.assign(hacker, { damage: { vdc: 1, dtc: 1, tdc: 1 }, edited: [], located: true });
}
