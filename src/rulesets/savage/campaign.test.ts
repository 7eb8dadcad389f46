import { describe, expect, test } from 'vitest';
import { ledgerOf } from '../../campaign/downtime.js';
import { nextRun } from '../../campaign/next-run.js';
import { applyCommand } from '../../table/commands.js';
import { viewOf } from '../../views/seat-view.js';
import {
  after,
  back,
  doTask,
  elsewhere,
  ended,
  hackerOnReturn,
  pageOf,
  report,
  scenarioOf,
  stateOf,
  upkeep,
  wait,
} from '../testing/campaigns.js';

const nodes = [{ name: 'Lab' }];
const scenario = scenarioOf('savage', { nodes, targets: [{ name: 'Synth', kind: 'synth', traits: { vigor: 'd4' } }] });
const door = { network: 'lab', plug: 'wireless', reroll: true };
const leftOpen = after(scenario, (now, state) => {
  now.backdoors = [door];
  state.alarms = ['lab'];
});

test('a backdoor and an alarm last 24 hours', () => {
  const soon = back(wait(leftOpen, '23 hour'));
  expect([stateOf(soon).hackers[0].backdoors, stateOf(soon).alarms]).toMatchObject([[door], ['lab']]);
  expect(viewOf(soon, 'gm').actions.find(({ move }) => move.action === 'reenter')).toMatchObject({ closed: undefined });
  const late = back(wait(leftOpen, '24 hour'));
  expect([stateOf(late).hackers[0].backdoors, stateOf(late).alarms]).toEqual([[], []]);
});

test('coming back does not renew a backdoor', () => {
  expect(hackerOnReturn(wait(ended(back(wait(leftOpen, '20 hour'))), '4 hour')).backdoors).toEqual([]);
});

test('the hacker is told that their backdoor has closed, and not that the alarm is over', () => {
  expect(report(wait(leftOpen, '1 day'), 'hacker:netrunner').slice(1)).toEqual([
    "Netrunner's backdoor into Lab has closed.",
  ]);
});

test('a backdoor works in another job only if that names the same network', () => {
  const doorsIn = (more) =>
    stateOf(nextRun(leftOpen, scenarioOf('savage', { nodes, title: 'Other', ...more }))).hackers[0].backdoors;
  expect([doorsIn({}), doorsIn({ network: 'Job' })]).toMatchObject([[], [door]]);
});

test('each whole hour restores 5 Program Points and a level of Fatigue', () => {
  const tired = after(scenario, (now) => Object.assign(now, { spent: 9, fatigue: 2 }));
  expect(hackerOnReturn(wait(tired, '59 minute'))).toMatchObject({ spent: 9, fatigue: 2 });
  expect(hackerOnReturn(wait(wait(tired, '30 minute'), '30 minute'))).toMatchObject({ spent: 4, fatigue: 1 });
});

test("Bennies and Wounds wait for the GM's word", () => {
  const worn = wait(
    after(scenario, (now) => Object.assign(now, { bennies: 0, wounds: 2 })),
    '1 year',
  );
  expect(hackerOnReturn(worn)).toMatchObject({ bennies: 0, wounds: 2 });
  expect(hackerOnReturn(doTask(upkeep(worn, 'bennies'), 'heal-wounds', { amount: '1' }))).toMatchObject({
    bennies: 3,
    wounds: 1,
  });
});

const infected = after(scenario, (now, state) => {
  state.effects = [{ casting: 1, program: 'malware', caster: now.id, on: 'synth', raised: false, modifiers: [] }];
  state.targets = [{ id: 'synth', shaken: false, wounds: 0, fatigue: 1, ended: [] }];
});

test('Malware strikes at each sunset, until its victim fails a Vigor roll and dies', () => {
  expect(report(wait(infected, '20 hour'))).toHaveLength(1);
  expect(report(wait(infected, '21 hour')).at(-1)).toBe('After 1 sunset with Malware, Synth has 2 Fatigue.');
  expect(report(wait(infected, '10 year')).at(-1)).toMatch(/^After \d+ sunsets with Malware, Synth is dead\.$/);
  expect(report(wait(infected, '10 year'), 'crew')).toHaveLength(1);
});

test('for a victim with no Vigor die, the GM is asked once for all the sunsets of a span', () => {
  const job = scenarioOf('savage', { nodes, targets: [{ name: 'Synth', kind: 'synth' }] });
  const { effects, targets } = stateOf(infected);
  const asked = wait(
    after(job, (_, state) => Object.assign(state, { effects, targets })),
    '30 day',
  );
  const newsAfter = (option) => report(applyCommand(asked, { type: 'choose', option })).at(-1);
  expect(newsAfter('success')).toMatch(/^After 30 sunsets with Malware, Synth is incapacitated/);
  expect(newsAfter('failure')).toBe('After 3 sunsets with Malware, Synth is dead.');
  expect(JSON.stringify(viewOf(asked, 'hacker:netrunner'))).not.toContain('Survive Malware');
});

test('Malware is still there on a return, unless its author has lifted it', () => {
  expect(stateOf(back(infected)).effects).toHaveLength(1);
  expect(stateOf(back(doTask(infected, 'lift-malware'))).effects).toEqual([]);
});

test("the hacker's page does not show whether their victim has died", () => {
  expect(pageOf(wait(infected, '10 year')).status).toEqual(pageOf(infected).status);
});

test('a new backdoor can be made in place of an old one, and has 24 hours of its own', () => {
  const inside = applyCommand(back(wait(leftOpen, '20 hour')), { type: 'act', action: 'reenter', target: 'lab' });
  const making = applyCommand(
    { ...inside, realDice: ['netrunner'] },
    { type: 'act', action: 'backdoor', target: 'lab' },
  );
  const renewed = ended({ ...applyCommand(making, { type: 'roll', faces: '7 2' }), realDice: [] });
  const doorsAfter = (span) => hackerOnReturn(wait(renewed, span)).backdoors.length;
  expect([doorsAfter('23 hour'), doorsAfter('24 hour')]).toEqual([1, 0]);
});

test("a Backfire's madness lasts a week, whatever runs fall in it, and a lost die until the GM clears it", () => {
  const mad = after(scenario, (now) => Object.assign(now, { backfires: ['madness', 'die-for-good'] }));
  const sixDays = ended(back(wait(mad, '6 day')));
  expect(pageOf(sixDays).status.map(({ value }) => value)).toEqual(['lost die', 'madness']);
  expect(hackerOnReturn(wait(sixDays, '1 day')).backfires).toEqual(['die-for-good']);
  expect(hackerOnReturn(doTask(mad, 'clear-backfires')).backfires).toEqual([]);
});

test('the dead stay dead through a run of their teammates, and do not rest', () => {
  const pair = scenarioOf('savage', { nodes, hackers: [{ name: 'Wren' }, { name: 'Moth' }] });
  const exit = { byChoice: false, how: 'was killed' };
  const killed = after(pair, (now) => Object.assign(now, { wounds: 4, spent: 5, exit }));
  expect(hackerOnReturn(wait(ended(back(killed)), '1 day'))).toMatchObject({
    spent: 5,
    exit: { how: 'is dead, and stays behind' },
  });
});

describe('a victim of Malware who has to be defeated again', () => {
  const job = scenarioOf('savage', {
    nodes,
    targets: [{ name: 'Synth' }],
    objectives: [{ do: 'defeat', target: 'Synth' }],
  });
  const onReturn = (standing) =>
    stateOf(
      back(
        after(job, (now, state) => {
          now.withstood = [1];
          state.effects = stateOf(infected).effects;
          state.targets = [{ ...stateOf(infected).targets[0], ...standing }];
        }),
      ),
    );

  test('counts as defeated while the Malware keeps it incapacitated', () => {
    expect(onReturn({ fatigue: 3, out: 'is incapacitated by Malware' }).done).toEqual([0]);
  });

  test('is back on its feet if it was shot down', () => {
    expect(onReturn({ wounds: 1, out: 'is down' }).targets).toMatchObject([{ wounds: 0, fatigue: 1, out: undefined }]);
  });

  test('allows no second try at Dispel', () => {
    expect(onReturn({}).hackers[0].withstood).toEqual([1]);
  });
});

describe('when later jobs leave a node out', () => {
  const away = elsewhere(wait(elsewhere(leftOpen), '20 hour'));
  const factsOf = (run) => viewOf(run, 'gm').campaign.networks.map(({ name, facts }) => [name, facts]);

  test('its backdoor and its alarm are kept, and still end 24 hours after their own run', () => {
    const stateAfter = (span) => stateOf(nextRun(wait(away, span), scenario));
    expect(stateAfter('3 hour')).toMatchObject({ hackers: [{ backdoors: [door] }], alarms: ['lab'] });
    expect(stateAfter('4 hour')).toMatchObject({ hackers: [{ backdoors: [] }], alarms: [] });
  });

  test('the network is listed once, and going back to it plays the latest job', () => {
    expect(factsOf(away)).toEqual([['Other', [{ label: 'Alarm on Lab', value: '4 hours more' }]]]);
    expect(back(away).scenario.title).toBe('Other');
  });

  test('the backdoor is on the page once, before and after the job that brings the node back', () => {
    for (const run of [away, ended(nextRun(away, scenario))])
      expect(pageOf(run).status.map(({ label }) => label)).toEqual(['Backdoor into Lab']);
  });

  test('the earlier visit is dropped once it holds nothing', () => {
    expect([away, elsewhere(wait(away, '4 hour'))].map((run) => ledgerOf(run).visits.length)).toEqual([2, 1]);
  });

  test('Malware goes on striking a victim who was left out, and can be lifted', () => {
    const sick = elsewhere(infected);
    expect(report(wait(sick, '21 hour')).at(-1)).toBe('After 1 sunset with Malware, Synth has 2 Fatigue.');
    expect(stateOf(nextRun(sick, scenario)).effects).toHaveLength(1);
    expect(stateOf(nextRun(doTask(sick, 'lift-malware'), scenario)).effects).toEqual([]);
    expect(pageOf(elsewhere(wait(sick, '10 year'))).status).toEqual(pageOf(infected).status);
  });
});
