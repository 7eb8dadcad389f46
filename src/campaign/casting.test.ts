import { expect, test } from 'vitest';
import { loadScenario } from '../index.js';
import { networkOf } from '../model/ledger.js';
import { shippedScenarios } from '../server/testing/shipped.js';
import { DONE, heistTable, NIGHT_SALE, WAIT } from '../table/testing/heist-table.js';
import { TWO_HACKERS } from '../table/testing/scenarios.js';
import { nextRun, returnTo } from './next-run.js';

const INSIDE_JOB = `format: 1
ruleset: savage
title: Inside Job
nodes: [{ name: Desk }]
hackers: [{ name: Wire }]
places: [{ name: Van }, { name: Kitchen, from: [Van] }, { name: Roof, from: [Kitchen] }]
crew: [{ name: Cook, at: Kitchen }, { name: Rook, at: Roof }, { name: Driver, at: Van }]
beats:
  - name: Briefing
    when: { round: 1 }
    then:
      - { tell: The chef owes you., to: Cook }
      - { tell: You wrote this firewall., to: Wire }
      - { modifier: { label: Old friend, value: 1, actions: [breach], for: Wire } }
`;

async function campaign(first) {
  const table = await heistTable(first);
  async function begin(make) {
    await table.gm.order({ type: 'end' });
    await table.seating.change(table.id, make);
  }
  return {
    ...table,
    goOnTo: (text) => begin((run) => nextRun(run, loadScenario(text).scenario)),
    goBackTo: (network) => begin((run) => returnTo(run, network)),
    whereabouts: () => table.crew().map(({ name, at, seated }) => [name, at, seated]),
  };
}

const texts = ({ state }) => state.log.lines.map(({ text }) => text);

test("the seated crew take the parts of the next job's, a namesake first, and keep their pages and numbers", async () => {
  const { join, goOnTo, whereabouts, crew } = await campaign();
  const [rook, zed] = [await join({ member: 'rook' }), await join({ name: 'Zed', best: 'talk' })];
  const skills = crew().flatMap((member) => (member.seated ? [member.skills] : []));
  await goOnTo(INSIDE_JOB);
  expect(whereabouts()).toEqual([
    ['Rook', 'roof', true],
    ['Zed', 'kitchen', true],
    ['Driver', 'van', false],
  ]);
  expect([crew()[0].skills, crew()[1].skills]).toEqual(skills);
  expect([await rook.order(WAIT), await zed.order(WAIT)]).toEqual([DONE, DONE]);
});

test('what a job tells or grants one of its parts goes to whoever plays it', async () => {
  const { join, goOnTo, sit, tickets, tv } = await campaign();
  const [zed, marrow] = [await join({ name: 'Zed', best: 'talk' }), await sit(tickets.marrow)];
  await goOnTo(INSIDE_JOB);
  expect(texts(zed)).toContain('The chef owes you.');
  expect(texts(marrow)).toEqual(
    expect.arrayContaining(['You wrote this firewall.', expect.stringMatching(/^Marrow has Old friend/)]),
  );
  expect(texts(tv)).not.toContain('The chef owes you.');
});

test('crew beyond the written parts start with the first, and a job with no places takes them too', async () => {
  const { join, goOnTo, goBackTo, whereabouts } = await campaign(TWO_HACKERS);
  for (const name of ['Uma', 'Vic', 'Wes']) await join({ name, best: 'sneak' });
  const allAt = (place) => ['Uma', 'Vic', 'Wes'].map((name) => [name, place, true]);
  await goOnTo(NIGHT_SALE);
  expect(whereabouts()).toEqual(allAt('street'));
  await goBackTo('two-ways-in');
  expect(whereabouts()).toEqual(allAt(undefined));
});

test('one who joins between runs comes along, and a return to a heist starts it afresh', async () => {
  const { gm, seating, id, join, whereabouts } = await campaign();
  await gm.order({ type: 'quick-resolve' });
  const zed = await join({ name: 'Zed', best: 'talk' });
  expect(await gm.order({ type: 'form', form: 'pass-time', values: { amount: '2', unit: 'day' } })).toEqual(DONE);
  await seating.change(id, (run) => returnTo(run, 'night-sale'));
  expect(whereabouts()).toEqual([
    ['Zed', 'street', true],
    ['Rook', 'street', false],
    ['Linnet', 'street', false],
  ]);
  expect(gm.state.view.heist.tasks.filter(({ done }) => done)).toEqual([]);
  expect(await zed.order(WAIT)).toEqual(DONE);
});

test("a written crew member with the name of one of the table's hackers stays home", async () => {
  const { goOnTo, whereabouts } = await campaign();
  await goOnTo(INSIDE_JOB.replace('name: Driver', 'name: Marrow'));
  expect(whereabouts().map(([name]) => name)).toEqual(['Cook', 'Rook']);
});

test.each(shippedScenarios().filter(({ scenario }) => scenario.crew?.length))(
  '$name takes a table of strangers, who can return to it and play it out',
  async ({ text, scenario }) => {
    const first = `{ format: 1, ruleset: ${scenario.ruleset}, title: Job, nodes: [{ name: Office }] }`;
    const { gm, join, goOnTo, goBackTo, seated } = await campaign(first);
    const zed = await join({ name: 'Zed', best: 'talk' });
    await goOnTo(text);
    expect(await zed.order(WAIT)).toEqual(DONE);
    await goBackTo(networkOf(scenario));
    expect(seated()).toEqual(['Zed']);
    expect(await gm.order({ type: 'quick-resolve' })).toEqual(DONE);
    expect(zed.state.view).toMatchObject({ title: scenario.title, debrief: expect.anything() });
  },
);
