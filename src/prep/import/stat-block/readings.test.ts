import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../../../rulesets/index.js';
import { readCharacter } from '../character-file.js';
import { readPastedHacker } from './character.js';

const read = (game, text, corrections) =>
  readPastedHacker(
    RULE_SETS.find(({ id }) => id === game),
    text,
    'file',
    corrections,
  );

/** What was read, by label. A list's entries are joined. */
function valuesIn(game, text) {
  const { readings, forCrew } = read(game, text);
  const values = {};
  for (const { label, value, words } of [...readings, ...forCrew])
    if (words) values[label] = label in values ? `${values[label]}, ${value}` : value;
  return values;
}

describe('however it was copied, a block reads the same', () => {
  test.each([
    ['one line', 'I.Q. 12, Hit Points: 20; Computer Hacking 65% (+5%).'],
    ['no punctuation', 'iq 12 hit points 20 computer hacking 65'],
    ['broken lines', 'Attributes: I.Q.\n12, Hit\nPoints: 20.\nSkills of Note: Com-\nputer Hack\u00AD\ning 65%'],
    ['typography', '\uFEFFI.Q.\u00A012¹\r\nHit\u2009Points – 20\r\nComputer Hacking—６５％'],
    ['Markdown', '## Attributes\n* **I.Q.:** 12\n- __Hit Points__: 20\n\n1. *Computer Hacking* (65%)'],
    ['terminal colors', '\u001B[32mI.Q. 12\u001B[0m, HP 20, Hacking 65%'],
    ['rows', 'I.Q.\t12\tHit Points\t20\nComputer Hacking.......65%'],
    ['columns', 'I.Q. Hit Points Computer Hacking\n12 20 65%'],
    ['columns under their values', '12\t20\t65%\nI.Q.\tHit Points\tComputer Hacking'],
    ['a Markdown table', '| IQ | HP | Hacking |\n|---|:-:|---|\n| 12 | 20 | 65% |'],
    ['a cell to a line', 'I.Q.\n12\nHit Points\n20\nComputer Hacking\n65%'],
  ])('%s', (_, text) => {
    expect(valuesIn('palladium', text)).toEqual({ 'I.Q.': '12', 'Hit Points': '20', 'Computer Hacking': '65' });
  });
});

describe('what could mean two things is listed, and not taken', () => {
  test.each([
    ['palladium', 'I.Q. 3D6', '3D6'],
    ['palladium', 'I.Q. 12 or higher', 'or higher'],
    ['palladium', 'I.Q. 12, I.Q. 14', 'given more than once'],
    ['palladium', 'I.Q. 500', 'from 1 to 100'],
    ['palladium', 'Hit Points 1,200', '1,200'],
    ['palladium', 'Computer Hacking (+10%)', '+10%'],
    ['palladium', 'Computer Hacking −10%', '-10%'],
    ['palladium', 'Bonuses: +2 to strike, Computer Hacking 10%\nM.E. 2D6', 'Hacking 10%'],
    ['palladium', 'I.Q. M.E. P.E.\n12 10', '3 columns and 2 values'],
    ['shadowrun', 'Computer 6 (8)', '6 (8)'],
    ['shadowrun', 'Matrix Reaction 9, Computer B/R 4, Body 1D6', 'Matrix Reaction 9'],
    ['shadowrun', 'Knowledge Skills: Electronics 4\nUtilities: Attack 6\nBody 1D6', 'Attack 6'],
    ['shadowrun', 'B A R S C I L W\n3 4 4 3 4 3 4 4', 'another edition'],
    ['gurps', 'Computer Hacking/TL8 (VH) IQ-1 [4]\nHP 3d', 'IQ-1 [4]'],
    ['starwars', 'Name\tRank\tPage\nStrain 0/12', 'Rank'],
    ['gurps', 'Name: Zo\uFFFD', 'not UTF-8'],
    ['gurps', 'Computer Hacking\t8\tIQ+1\t14', 'IQ+1'],
    ['starwars', 'Wounds: 3 Threshold 12', '3 Threshold 12'],
    ['starwars', 'Wounds\t4\tOf\t12', 'Of'],
    ['palladium', 'Hit Points: 3 D6', '3 D6'],
    ['palladium', 'Hit Points: 14 Plus 1D6', '14 Plus 1D6'],
    ['shadowrun', 'Active Memory 2 Gp', '2 Gp'],
    ['gurps', 'Computer Hacking 8 Points', '8 Points'],
    ['gurps', 'Computer Hacking/TL 10\nHP 3d', 'TL 10'],
    ['gurps', 'Programs: Icepick, Complexity 3\nHP 3d', 'Complexity 3'],
    ['starwars', 'Droid companion: Computers 4\nStrain 0/12', 'Computers 4'],
    ['palladium', 'Bionics: Arm, P.P. 20\nM.E. 2D6', 'P.P. 20'],
    ['starwars', '3\nBrawn\n2\nIntellect\n4\nCunning\n\nStrain 0/12', 'Intellect'],
    ['starwars', 'Brawn\nIntellect\n2\n4\n\nStrain 0/12', 'Intellect'],
  ])('%s: %j', (game, text, said) => {
    const { doubts, unknown } = read(game, text);
    expect(valuesIn(game, text)).toEqual({});
    expect([...doubts, ...unknown].join('\n')).toContain(said);
  });
});

test('a cyberjacker keeps the words of each value, and what the text lacks is stock', () => {
  const { hacker, readings, unknown } = read(
    'palladium',
    `Dr. Kit Vance (5th level)
     Attributes: I.Q. 16 (+2%), P.S. 10, P.P.E. 7
     Skills: Computer Hacking 65% and W.P. Knife
     Programs: Stealth 50%, Melee 4D6`,
  );
  expect(hacker.sheet).toMatchObject({
    name: 'Dr. Kit Vance',
    iq: 16,
    pp: 10,
    skills: { hacking: 65, cyberjacking: 60 },
    programs: [{ percent: 50 }, { damage: '4d6' }],
  });
  expect(readings).toContainEqual({ label: 'I.Q.', key: 'iq', value: '16', words: 'I.Q. 16 (+2%)' });
  expect(readings).toContainEqual({ label: 'Cyberjacking', key: 'skills.cyberjacking', value: '60' });
  expect(unknown).toEqual(['(5th level)', 'P.S. 10', 'P.P.E. 7', 'W.P. Knife']);
});

test('a decker has the augmented Intelligence, the specialization, and the deck that is among their gear', () => {
  const { hacker, doubts, unknown } = read(
    'shadowrun',
    `Static
     B Q S I W C E R
     2 4 2 6 (8) 5 2 3.2 5 (7)
     Active Skills: Computer (Decking) 5 (7), Stealth 4
     Gear: Armor 3, a deck (MPCP-8/7/6/5/4, Active Memory 1,000 Mp), Sensors 1
     Utilities: Attack-6S, Lock-On (3), Sleaze 6`,
  );
  expect(hacker.sheet).toMatchObject({
    body: 2,
    intelligence: 8,
    willpower: 5,
    reaction: 5,
    reactionBoost: 0,
    skills: { computer: 5, decking: 7 },
    deck: { mpcp: 8, bod: 7, evasion: 6, masking: 5, sensors: 4, memory: 1000 },
    programs: [
      { kind: 'attack', rating: 6, level: 'serious' },
      { kind: 'lock-on', rating: 3 },
    ],
  });
  expect(doubts).toEqual([expect.stringContaining('"R 5 (7)": The 7 may come from the body or the deck')]);
  expect(unknown).toEqual(expect.arrayContaining(['Armor 3', 'Sensors 1', 'Sleaze 6']));
});

test('a GURPS skill has its final level, and not its points or its relative level', () => {
  const text = `ST 9 [-10]; IQ 14 [80].
    Traits: Hard to Kill 2 [4]; Curious (12) [-5]; Low Pain
    Threshold [-10].
    Skills: Computer Hacking/TL8 (VH) IQ+2 [20]-16; Computer Operation/TL8–15 [2]; Research/TL8 IQ-1 [1]-13.`;
  expect(read('gurps', text).hacker.sheet).toMatchObject({
    iq: 14,
    skills: { hacking: 16, operation: 15 },
    advantages: ['Hard to Kill 2'],
    disadvantages: ['Low Pain Threshold'],
  });
});

test("a Savage Worlds block's Toughness includes its armor", () => {
  const text = 'Skills: Hacking d10 + 1\nPace: 6; Toughness: 7 (2)\nEdges: Hacker, Brawny, Level\nHeaded';
  expect(read('savage', text).hacker.sheet).toMatchObject({
    skills: { hacking: 'd10+1' },
    toughness: 5,
    armor: 2,
    edges: ['Hacker', 'Level Headed'],
  });
});

test("a slicer's ranks are read past the marks of a sheet", () => {
  const text = 'Name: R4-K9\nBrawn 1 Intellect 4 W. Threshold 11\n| Computers (Int) | X | 3 |';
  expect(read('starwars', text).hacker.sheet).toMatchObject({ name: 'R4-K9', intellect: 4, computers: 3, wounds: 11 });
});

test('one droid or agent at the head of a block is its name', () => {
  for (const name of ['Slicer Droid', 'Imperial Agent'])
    expect(valuesIn('starwars', `${name}\nComputers 3`)).toEqual({ Name: name, Computers: '3' });
});

test('a correction replaces what was read, and one that the game refuses holds the sheet back', () => {
  expect(read('gurps', 'IQ 12', { iq: '14', dx: '13', ht: ' ' }).hacker.sheet).toMatchObject({
    iq: 14,
    dx: 13,
    ht: 10,
  });
  const { hacker, refusals } = read('gurps', 'IQ 12', { iq: 'lots' });
  expect([hacker, refusals]).toEqual([undefined, ['IQ cannot be "lots"; make it a whole number from 1 to 50.']]);
});

test.each([
  ['Dear diary, it rained.', 'has no stat of GURPS'],
  ['IQ 12 '.repeat(4000), 'over the limit of 20,000 characters'],
])('text that is no stat block is refused: %#', (text, cause) => {
  expect(() => read('gurps', text)).toThrow(cause);
});

test('without its game, plain text is refused with the advice to name one', () => {
  expect(() => readCharacter(RULE_SETS, 'IQ: 12', 'file')).toThrow('name its game');
});

test.each(RULE_SETS.map(({ id }) => id))('any jumble of the words of %s is read or refused', (game) => {
  const { stats, lists } = RULE_SETS.find(({ id }) => id === game).preparation.statBlock;
  const labels = [
    ...stats.flatMap(({ labels }) => labels),
    ...lists.flatMap(({ headings }) => headings),
    'Name',
    'Gear',
  ];
  const marks = [...' \n\t:,;.()[]-/%', ' 0', ' 6', ' d8', ' 999', ': '];
  const jumble = fc.array(fc.oneof(fc.constantFrom(...labels), fc.constantFrom(...marks)), { size: 'medium' });
  const isReadOrRefused = (parts) => {
    try {
      const { hacker, refusals } = read(game, parts.join(''));
      return Boolean(hacker) !== refusals.length > 0;
    } catch (thrown) {
      return thrown.name === 'InputError';
    }
  };
  fc.assert(fc.property(jumble, isReadOrRefused), { seed: 1, numRuns: 60 });
});
