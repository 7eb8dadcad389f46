import { expect, test } from 'vitest';
import { nextRun } from '../../campaign/next-run.js';
import { viewOf } from '../../views/seat-view.js';
import {
  after,
  back,
  doTask,
  elsewhere,
  ended,
  hackerOnReturn,
  pageOf,
  scenarioOf,
  sheetOf,
  stateOf,
  wait,
} from '../testing/campaigns.js';
import { STOCK_HACKER } from './sheet.js';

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
  const healed = doTask(wait(left, '1 year'), 'heal-stun', { amount: '3' });
  expect(hackerOnReturn(healed)).toMatchObject({ stun: 1, physical: 2 });
  expect(() => doTask(left, 'heal-stun', { amount: '5' })).toThrow('from 1 to 4');
});

test('a program is loaded only where memory has room for it', () => {
  const hammer = { kind: 'black-hammer', rating: '6' };
  expect(() => doTask(left, 'add-program', hammer)).toThrow('891 Mp, and active memory is 700');
  const swapped = doTask(doTask(left, 'add-program', { kind: 'medic' }), 'programs', { 'program armor': 'stored' });
  expect(hackerOnReturn(swapped).icon.programs.map(({ kind }) => kind)).toEqual(['attack', 'medic']);
});

test('the persona keeps within the MPCP', () => {
  expect(sheetOf(doTask(left, 'persona', { bod: '3', masking: '6' })).deck).toMatchObject({ bod: 3, masking: 6 });
  expect(() => doTask(left, 'persona', { masking: '6' })).toThrow('That breaks a rule');
});

test("a decker's page shows the loadout as it is now, even if the run ended in the middle of loading", () => {
  const cutShort = after(scenario, (now) => now.tasks.push({ kind: 'load', target: 'armor', by: now.id, doneAt: 9 }));
  const [{ sheet }] = viewOf(doTask(cutShort, 'programs', { 'program armor': 'deleted' }), 'gm').hackers;
  expect(sheet.map(({ label }) => label)).not.toContain('Armor');
});

test('an added program can have a name, and a Frame its operation', () => {
  const added = doTask(left, 'add-program', { kind: 'frame', name: 'Knock', operation: 'deception' });
  expect(hackerOnReturn(added).icon.programs.at(-1)).toMatchObject({ name: 'Knock', operation: 'deception' });
});

test('someone who is unconscious changes no loadout', () => {
  expect(pageOf(after(scenario, (now) => Object.assign(now, { stun: 10 }))).tasks).toEqual([]);
});

test('a wireless decker plugs in on a job that has no wireless way in', () => {
  const job = (wireless) =>
    scenarioOf('shadowrun', { nodes: [{ name: 'Host', wireless }], hackers: [{ ...STOCK_HACKER, link: 'wireless' }] });
  const linkOn = (wireless) => nextRun(after(job(true)), job(wireless)).scenario.hackers[0].link;
  expect([linkOn(true), linkOn(false)]).toEqual(['wireless', 'wired']);
});

test('credentials outlast a job on the same network that leaves their host out', () => {
  const between = ended(nextRun(left, scenarioOf('shadowrun', { nodes: [{ name: 'Annex' }] })));
  expect(stateOf(nextRun(between, scenario)).hackers[0].validated).toEqual(['host']);
});

test('credentials for an inner host stay on the page after a run that never got there', () => {
  const deep = scenarioOf('shadowrun', { nodes: [{ name: 'Gate', links: ['Core'] }, { name: 'Core' }] });
  const earned = after(deep, (now) =>
    Object.assign(now, { validated: ['core'], known: { ...now.known, nodes: ['gate', 'core'] } }),
  );
  expect(pageOf(ended(back(earned))).status).toMatchObject([{ label: 'Credentials for Core' }]);
});

test('old wounds do not count as harm done in a later run', () => {
  expect([left, ended(back(left))].map((run) => viewOf(run, 'gm').debrief.harmed)).toEqual([true, false]);
});

test('a host that a later job leaves out keeps its credentials, and its tally for the 24 hours', () => {
  const away = elsewhere(wait(left, '20 hour'));
  const stateAfter = (span) => stateOf(nextRun(wait(away, span), scenario));
  expect(pageOf(away).status.map(({ label }) => label)).toEqual(['Credentials for Host']);
  expect(stateAfter('3 hour')).toMatchObject({ hosts: [{ tally: 7 }], hackers: [{ validated: ['host'] }] });
  expect(stateAfter('4 hour')).toMatchObject({ hosts: [{ tally: 0 }], hackers: [{ validated: ['host'] }] });
});
