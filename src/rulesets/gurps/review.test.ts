import { expect, test } from 'vitest';
import { review } from '../../edits/review.js';
import { gurps } from './index.js';
import { fields, kit, LAB, SAM } from './testing/runs.js';

function problems(setting) {
  const scenario = gurps.scenarioSchema.parse({ format: 1, ruleset: 'gurps', title: 'Test', ...fields(setting) });
  return review(gurps, scenario).map(({ severity, path, message }) => ({ severity, path: path.join('.'), message }));
}

const carrying = (program, hacker) => ({
  hacker: { software: kit({ kind: 'zap', complexity: 3, ...program }), ...hacker },
});
const THIRD = 'hackers.0.software.2';
const TOO_BIG = { software: [{ kind: 'zap', complexity: 7 }] };

test.each([
  ['a network with no way in', { system: { entry: false }, objectives: [] }, 'nodes', 'entry: true'],
  ['a hacker with no Computer Hacking', { hacker: { skills: {} } }, 'hackers.0.skills', 'no default'],
  ['two programs of one name', carrying({ name: 'Intrusion' }), `${THIRD}.name`, 'two programs'],
  ['a utility with no skill', carrying({ kind: 'utility' }), `${THIRD}.skill`, 'one skill'],
])('refuses %s', (_, setting, path, words) => {
  expect(problems(setting)).toEqual([{ severity: 'error', path, message: expect.stringContaining(words) }]);
});

test.each([
  ['a hacker with no Intrusion', { hacker: { software: [kit()[1]] } }, 'hackers.0.software', 'Penetration needs'],
  ['software over nine months old', carrying({ released: '2095-02' }), `${THIRD}.released`, 'nine months'],
  [
    'a misspelled advantage',
    { hacker: { advantages: ['Combat Reflex'] } },
    'hackers.0.advantages.0',
    'Combat Reflexes',
  ],
  ['a Dedicated AI with skills', { system: { skills: { piloting: 12 } } }, 'nodes.0.skills', 'learns no skills'],
  ['software not yet released', carrying({ released: '2096-01' }), `${THIRD}.released`, 'not out yet'],
  ['a skill on anything but a utility', carrying({ skill: 'piloting' }), `${THIRD}.skill`, 'only a utility'],
  ["a program above its deck's Complexity", carrying({ complexity: 7 }), `${THIRD}.complexity`, 'here 6'],
  ["a program above its system's", { system: TOO_BIG }, 'nodes.0.software.0.complexity', 'here 6'],
  [
    "a program above a sysop's deck",
    { system: { sysop: { ...SAM, ...TOO_BIG } } },
    'nodes.0.sysop.software.0.complexity',
    'here 6',
  ],
  ['Complexity above 15', carrying({ complexity: 16 }, { deck: { complexity: 16 } }), `${THIRD}.complexity`, '1 to 15'],
  [
    'a misspelt skill',
    { hacker: { skills: { hacking: 12, operaton: 12 } } },
    'hackers.0.skills.operaton',
    '"operation"',
  ],
  [
    'an objective that no way leads to',
    { nodes: [{ name: 'Gate' }, { ...LAB, entry: false }] },
    'objectives.0',
    'no way leads',
  ],
  ['a crash with no Anti-System', { objectives: [{ do: 'crash', target: 'Lab' }] }, 'objectives.0', 'Anti-System'],
])('warns of %s', (_, setting, path, words) => {
  expect(problems(setting)).toEqual([{ severity: 'warning', path, message: expect.stringContaining(words) }]);
});

test.each([
  ['a plain scenario', {}],
  ['software nine months old', carrying({ released: '2095-03' })],
  [
    'old software when obsolescence is off',
    { ...carrying({ released: '2090-01' }), houseRules: { obsolescence: 'off' } },
  ],
  ['an old utility, which enters no contest', carrying({ kind: 'utility', skill: 'piloting', released: '2090-01' })],
  ['Hacking from a utility alone', carrying({ kind: 'utility', skill: 'hacking' }, { skills: {} })],
  [
    'skills by their full names',
    { hacker: { skills: { 'Computer Hacking': 12, 'Computer Operation': 12, stealth: 9 } } },
  ],
])('accepts %s', (_, setting) => {
  expect(problems(setting)).toEqual([]);
});
