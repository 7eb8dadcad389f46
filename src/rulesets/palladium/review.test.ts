import { expect, test } from 'vitest';
import { review } from '../../edits/review.js';
import { palladium } from './index.js';
import { BOW, DECRYPTION, fields, outside, SKILLS, STEALTH, SWORD } from './testing/runs.js';

function problems(setting) {
  const scenario = palladium.scenarioSchema.parse({
    format: 1,
    ruleset: 'palladium',
    title: 'Test',
    ...fields(setting),
  });
  return review(palladium, scenario).map(({ severity, path, message }) => ({
    severity,
    path: path.join('.'),
    message,
  }));
}

const only = (program) => ({ hacker: { programs: [program] } });
const skilled = (skills) => ({ hacker: { skills: { ...SKILLS, ...skills } } });
const wanting = (goal, target) => ({ objectives: [{ do: goal, target }] });
const PROGRAM = 'hackers.0.programs.0';

test.each([
  ['a network with no way in', { node: { entry: false }, objectives: [] }, 'nodes', 'entry: true'],
  ['an unknown theme', { theme: 'castel' }, 'theme', 'Castle'],
  ["a node's unknown theme", { node: { theme: 'moon' } }, 'nodes.0.theme', 'no theme'],
  ["a hacker's unknown theme", { hacker: { theme: 'moon' } }, 'hackers.0.theme', 'no theme'],
  ['a hacker with no Computer Hacking', skilled({ hacking: undefined }), 'hackers.0.skills', 'no node'],
  ['a program on both deck and shelf', { hacker: { shelf: [BOW] } }, 'hackers.0.shelf.0.name', 'two programs'],
  [
    'two contacts of one name',
    { node: { contacts: [{ name: 'Jo' }, { name: 'jo' }] } },
    'nodes.0.contacts.1.name',
    'two contacts',
  ],
  [
    "a contact's unknown address",
    { node: { contacts: [{ name: 'Jo', reveals: 'Den' }] } },
    'nodes.0.contacts.0.reveals.0',
    'no node',
  ],
  ['two programs of one name', { hacker: { programs: [BOW, BOW] } }, 'hackers.0.programs.1.name', 'two programs'],
])('refuses %s', (_, setting, path, words) => {
  expect(problems(setting)).toContainEqual({ severity: 'error', path, message: expect.stringContaining(words) });
});

test.each([
  ['stealth with no percentage', { kind: 'stealth' }, 'needs it'],
  ['a weapon with no damage', { kind: 'melee' }, 'needs it'],
  ['a weapon with a percentage', { ...SWORD, percent: 5 }, 'does nothing'],
  ['damage that is not dice', { ...SWORD, damage: 'lots' }, '4d6'],
])('refuses %s', (_, program, words) => {
  expect(() => outside(only(program))).toThrow(words);
});

test.each([
  ['no Computer Operation', skilled({ operation: undefined }), 'hackers.0.skills', 'lacks Computer Operation'],
  ['no Computer Networks', skilled({ networks: undefined }), 'hackers.0.skills', 'lacks Computer Networks'],
  ['no Cyberjacking', skilled({ cyberjacking: undefined }), 'hackers.0.skills', 'lacks Cyberjacking'],
  [
    'no Computer Programming',
    { hacker: { skills: { ...SKILLS, programming: undefined }, programs: [] } },
    'hackers.0.skills',
    'lacks Computer Programming',
  ],
  ['no jack', { hacker: { jack: 'none' } }, 'hackers.0.jack', 'fingerjack'],
  ['no way to see', { hacker: { sight: 'none' } }, 'hackers.0.sight', 'eye-phones'],
  ['an unconnected system hacked from afar', { unconnected: true }, 'hackers.0.onSite', 'on site'],
  ['a skill over 98%', skilled({ hacking: 99 }), 'hackers.0.skills.hacking', '98%'],
  ['decryption over 60%', only({ ...DECRYPTION, percent: 61 }), `${PROGRAM}.percent`, '+60%'],
  ['stealth over 92%', only({ ...STEALTH, percent: 93 }), `${PROGRAM}.percent`, '92%'],
  ['a ranged weapon of over ten dice', only({ ...BOW, damage: '11d6' }), `${PROGRAM}.damage`, '10 dice'],
  ["a melee weapon beyond its author's skill", only({ ...SWORD, damage: '9d6' }), `${PROGRAM}.damage`, 'here 8'],
  ['dice above D10', only({ ...SWORD, damage: '1d12' }), `${PROGRAM}.damage`, 'D10'],
  ["programs past the deck's storage", { hacker: { deck: { storage: 83 } } }, 'hackers.0.programs', 'storage of 83'],
  [
    'a victim whom nobody is skilled enough for',
    { beyond: [{ name: 'Kit', victim: {} }], ...only({ kind: 'ghosthack' }), ...wanting('memories', 'Kit') },
    'objectives.0',
    '80% in Cyberjacking',
  ],
  ['a step that does nothing', { steps: [{ at: 3 }] }, 'steps.0', 'does nothing'],
  ['ICE in a mind', { beyond: [{ name: 'Kit', victim: {}, ice: ['combat'] }] }, 'nodes.1.ice', 'never appears'],
  ['tampering with a machine', wanting('obedience', 'Lab'), 'objectives.0', 'not a mind'],
  [
    'an objective out of reach',
    { beyond: [{ name: 'Vault', entry: false }], ...wanting('enter', 'Vault') },
    'objectives.0',
    'no way leads',
  ],
  [
    'a victim whom nobody has the software for',
    { beyond: [{ name: 'Kit', victim: {} }], ...wanting('memories', 'Kit') },
    'objectives.0',
    '"ghosthack"',
  ],
  [
    'a node that lies behind a ghostdive, with nobody on site',
    {
      beyond: [
        { name: 'Kit', victim: { route: 'ghostdive' } },
        { name: 'Implant', links: ['Kit'] },
      ],
      ...wanting('enter', 'Implant'),
    },
    'objectives.0',
    'in person',
  ],
  [
    'an encrypted file that nobody can open',
    { ...skilled({ cryptography: undefined }), ...wanting('download', 'Cipher') },
    'objectives.0',
    'Cryptography',
  ],
])('warns of %s', (_, setting, path, words) => {
  expect(problems(setting)).toEqual([{ severity: 'warning', path, message: expect.stringContaining(words) }]);
});

test('warns of a hidden file that nobody can find', () => {
  expect(problems({ ...skilled({ networks: undefined }), ...wanting('download', 'Diary') })).toContainEqual({
    severity: 'warning',
    path: 'objectives.0',
    message: expect.stringContaining('a hidden file'),
  });
});

test.each([
  ['the stock hacker', { hackers: [] }],
  ['a fingerjack and an implant', { hacker: { jack: 'fingerjack', sight: 'optic-nerve-implant' } }],
  ['an unconnected system hacked on site', { unconnected: true, hacker: { onSite: true } }],
  ['a weapon bought from a better programmer', only({ ...SWORD, damage: '10d10', programming: 98 })],
  ['a deck that is just full', { hacker: { deck: { storage: 84 } } }],
  ['decryption at its cap', only({ ...DECRYPTION, percent: 60 })],
  ['stealth at its cap', only({ ...STEALTH, percent: 92 })],
  ['a ranged weapon at its cap', only({ ...BOW, damage: '1d6x10' })],
])('accepts %s', (_, setting) => {
  expect(problems(setting)).toEqual([]);
});
