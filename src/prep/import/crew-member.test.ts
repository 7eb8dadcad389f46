import { expect, test } from 'vitest';
import { RULE_SETS } from '../../rulesets/index.js';
import { entryFor, readMember, valuesOf } from './crew-member.js';

const read = (text, game) =>
  readMember(
    RULE_SETS,
    text,
    'file',
    RULE_SETS.find(({ id }) => id === game),
  );
const numbers = (text, game) => Object.values(entryFor(valuesOf(read(text, game))).skills);

test.each([
  ['savage', 'Stealth d8, Notice d10+1, Repair d6', ['d8', 'd4', 'd4', 'd6', 'd10+1']],
  ['gurps', 'Per 13; Stealth-12; Lockpicking/TL8-15; Electronics Repair/TL8 (Security)-11', [12, 10, 10, 11, 13]],
  ['palladium', 'Prowl 45%, Pick Locks 60%', ['45%', '30%', '30%', '60%', '30%']],
  ['shadowrun', 'Intelligence 5, Stealth (Urban) 4 (6), Negotiation 3', [4, 3, 2, 2, 5]],
  ['starwars', 'Agility 3, Cunning 4, Deception 2, Mechanics 3', ['3/0', '4/2', '2/0', '2/0', '4/0']],
])("in %s a number is the game's own skill, else a stand-in, else an ordinary person's", (game, text, expected) => {
  expect(numbers(text, game)).toEqual(expected);
});

test('each number says what gave it, and one that the crew cannot have is listed', () => {
  const { readings, doubts } = read('Mara\nActing-12; Stealth-35', 'gurps');
  expect(readings.slice(0, 3)).toEqual([
    { key: 'name', label: 'Name', value: 'Mara', words: 'Mara' },
    { key: 'sneak', label: 'Stealth', value: '10' },
    { key: 'talk', label: 'Fast-Talk', value: '12', words: 'Acting-12' },
  ]);
  expect(doubts).toEqual(['"Stealth-35": Stealth cannot be 35; make it a whole number from 1 to 30.']);
});

test.each([
  ['savage', 'skills: { hacking: d8, notice: d10, electronics: d6 }', ['d4', 'd4', 'd4', 'd6', 'd10']],
  ['gurps', 'skills: { hacking: 14, fast-talk: 13 }', [10, 13, 10, 10, 10]],
  [
    'palladium',
    'skills: { hacking: 60 }\nphysicalSkills: [{ name: Prowl, percent: 50 }]',
    ['50%', '30%', '30%', '30%', '30%'],
  ],
  ['shadowrun', 'skills: { decking: 6 }\nintelligence: 6', [2, 2, 2, 2, 6]],
  ['starwars', 'intellect: 4', ['2/0', '2/0', '2/0', '4/0', '2/0']],
])("a hacker's own file in %s gives what its sheet has", (game, sheet, expected) => {
  expect(numbers(`format: 1\nruleset: ${game}\nname: Kit\n${sheet}`)).toEqual(expected);
});

test("another tool's file gives the best of the character's own skills, and only in its own game", () => {
  const file = JSON.stringify({
    version: 5,
    profile: { name: 'Mara' },
    attributes: ['iq', 'dx', 'ht', 'hp'].map((id) => ({ attr_id: id, calc: { value: 10 } })),
    skills: [11, 14].map((level) => ({ name: 'Electronics Repair', calc: { level } })),
  });
  expect(numbers(file, 'gurps')).toEqual([10, 10, 10, 14, 10]);
  expect(() => read(file, 'savage')).toThrow('Mara is a character for GURPS, and cannot play');
});
