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

export const ranks = (sources) =>
  Object.entries(sources)
    .map(([source, count]) => `<${source}Ranks>${count}</${source}Ranks>`)
    .join('');
export const ranked = (tag, key, sources, more = '') =>
  `<${tag}><Key>${key}</Key><Rank>${ranks(sources)}</Rank>${more}</${tag}>`;
const talent = (key, bought = true) =>
  `<CharTalent><Key>${key}</Key>${bought ? '<Purchased>true</Purchased>' : ''}</CharTalent>`;

export const OGGDUDE = `<?xml version="1.0"?>
<Character xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <Name />
  <Key>1</Key>
  <Description><CharName>Vesh &amp; Zoë</CharName></Description>
  <Characteristics>
    ${ranked('CharCharacteristic', 'AG', { Species: 3 })}
    ${ranked('CharCharacteristic', 'CUN', { Species: 2 })}
    ${ranked('CharCharacteristic', 'INT', { Species: 2, Purchased: 1, Talent: 1, Cyber: 1 })}
  </Characteristics>
  <Specializations>
    <CharSpecialization>
      <Talents>${['COD', 'GRIT', 'COD', 'STALK'].map((key) => talent(key)).join('')}${talent('MASSLIC', false)}</Talents>
    </CharSpecialization>
  </Specializations>
  <ForcePowers>
    <CharForcePower>
      <Name>Sense</Name>
      <ForceAbilities><CharForceAbility><Purchased>true</Purchased></CharForceAbility></ForceAbilities>
    </CharForcePower>
    <CharForcePower><Name>Move</Name><ForceAbilities /></CharForcePower>
  </ForcePowers>
  <Skills>
    ${ranked('CharSkill', 'COMP', { Career: 1, Purchased: 2, NonCareer: 2 })}
    ${ranked('CharSkill', 'STEAL', { Species: 1 })}
    <CharSkill><Key>MECH</Key><Rank /></CharSkill>
  </Skills>
  <Attributes>
    <WoundThreshold>${ranks({ Starting: 1, Species: 10 })}</WoundThreshold>
    <StrainThreshold>${ranks({ Starting: 3, Species: 10, Talent: 1 })}</StrainThreshold>
  </Attributes>
  <Gear><CharGear><ItemKey>SLICEGEAR</ItemKey></CharGear></Gear>
  <NPCs><Adversary><Skills>${ranked('CharSkill', 'COMP', { Purchased: 5 })}</Skills></Adversary></NPCs>
</Character>
`;
