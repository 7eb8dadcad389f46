// Small characters of our own, in other tools' layouts.

const attribute = (attr_id, value) => ({ attr_id, adj: 0, calc: { value } });

export const GCS = {
  version: 5,
  profile: { name: 'Zoë 李' },
  attributes: [
    attribute('dx', 11),
    { attr_id: 'separator' },
    attribute('iq', 14),
    attribute('ht', 9),
    attribute('hp', 12),
  ],
  skills: [
    { name: 'Stealth', calc: { level: 10 }, prereqs: { name: { qualifier: 'Computer Operation' } } },
    { name: 'Work', children: [{ name: 'Computer Hacking', points: 1, calc: { level: 16 } }] },
  ],
};

const die = (sides, modifier = 0) => ({ die: { sides, modifier } });
export const skill = (name, sides, modifier) => ({ name, type: 'skill', system: die(sides, modifier) });

export const FOUNDRY = {
  name: 'Wren',
  type: 'character',
  system: {
    attributes: { smarts: die(10), spirit: die(6, ''), vigor: die(8) },
    stats: { toughness: { value: 0, armor: 2 }, size: 1 },
    details: { autoCalcToughness: true },
    advances: { mode: 'expanded', value: 0, rank: 'Legendary', list: [{}, {}, {}, {}, { planned: true }] },
    bennies: { max: 4 },
  },
  items: [
    skill('Hacking', 8, ''),
    skill('Notice', 6),
    skill('Unskilled Attempt', 4, -2),
    { name: 'hacker', type: 'edge' },
    { name: 'Brave', type: 'edge' },
    { name: 'Bolt', type: 'power' },
    { name: 'Vest', type: 'armor', system: { armor: 2, equipStatus: 3, locations: { torso: true } } },
  ],
};

export const SAVAGED = {
  name: 'Tam',
  wildcard: true,
  rankName: 'Veteran',
  toughnessTotal: 9,
  toughnessTotalNoArmor: 5,
  armorValue: 4,
  attributes: ['smarts', 'spirit', 'vigor'].map((name, place) => ({ name, value: 'd8', dieValue: 8, mod: -place })),
  skills: [
    { name: '(Unskilled)', value: 'd4-2' },
    { name: 'Hacking', value: 'd10-1', dieValue: 10, mod: 0 },
    { name: 'Science', value: 'd4' },
  ],
  edges: [
    { name: 'Arcane Background (Combat Decker)' },
    { name: 'Rapid Recharge (Imp)' },
    { name: 'Arcane Background (Magic)' },
  ],
  hindrances: [{ name: 'Unplugged (minor)' }, { name: 'Greedy (major)' }],
  abs: [{ powers: [{ name: 'Bolt' }, { name: 'Boost Trait' }, { name: 'Fly' }] }],
};
