import { expect, test } from 'vitest';
import { after, back, chore, hackerOnReturn, scenarioOf, sheetOf, stateOf, wait } from '../testing/campaigns.js';

const scenario = scenarioOf('shadowrun', { nodes: [{ name: 'Host' }] });
const left = after(scenario, (now, { hosts }) => {
  Object.assign(now, { validated: ['host'], stun: 4, physical: 2 });
  hosts[0].tally = 7;
});

test('credentials last for good, and the tally for 24 hours', () => {
  expect(stateOf(back(wait(left, '23 hour'))).hosts[0].tally).toBe(7);
  expect(stateOf(back(wait(left, '10 year')))).toMatchObject({
    hosts: [{ tally: 0 }],
    hackers: [{ validated: ['host'] }],
  });
});

test('damage heals only as the GM says', () => {
  const healed = chore(wait(left, '1 year'), 'heal-stun', { amount: '3' });
  expect(hackerOnReturn(healed)).toMatchObject({ stun: 1, physical: 2 });
  expect(() => chore(left, 'heal-stun', { amount: '5' })).toThrow('from 1 to 4');
});

test('a program is loaded only where memory has room for it', () => {
  const hammer = { kind: 'black-hammer', rating: '6' };
  expect(() => chore(left, 'add-program', hammer)).toThrow('891 Mp, and active memory is 700');
  const swapped = chore(chore(left, 'add-program', { kind: 'medic' }), 'programs', { 'program armor': 'stored' });
  expect(hackerOnReturn(swapped).icon.programs.map(({ kind }) => kind)).toEqual(['attack', 'medic']);
});

test('the persona keeps within the MPCP', () => {
  expect(sheetOf(chore(left, 'persona', { bod: '3', masking: '6' })).deck).toMatchObject({ bod: 3, masking: 6 });
  expect(() => chore(left, 'persona', { masking: '6' })).toThrow('That breaks a rule');
});
