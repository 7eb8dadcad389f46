import { pick } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { nextRun } from '../campaign/next-run.js';
import { rulesOf } from '../kit/rule-sets.js';
import { later, momentText } from '../model/calendar.js';
import { latestChapter } from '../model/log.js';
import { autoplay } from '../run/autoplay.js';
import { logOf } from '../run/history.js';
import { openRun, saveRun } from '../run/saved-run.js';
import { startRun } from '../run/step.js';
import { shippedScenario, shippedScenarios } from '../server/testing/shipped.js';
import { packEntries, unpackEntries } from '../storage/entries.js';
import { applyCommand } from '../table/commands.js';
import { authorized } from '../table/permissions.js';
import { earlierRunsIn } from '../views/earlier-runs.js';
import { seatLog } from '../views/seat-log.js';
import { viewOf } from '../views/seat-view.js';
import { RULE_SETS } from './index.js';
import { after, back, doTask, pageOf, report, scenarioOf, upkeep, wait } from './testing/campaigns.js';

/** The GM does every task that is theirs alone, which makes everyone fit to go. */
function nursed(run) {
  const [due] = viewOf(run, 'gm').campaign.hackers.flatMap(({ id, tasks }) =>
    tasks.filter((one) => run.rules.campaign.tasks.find((rule) => rule.id === one.id).forGm).map((one) => [one.id, id]),
  );
  return due ? nursed(doTask(run, due[0], {}, due[1])) : run;
}

describe.each(RULE_SETS)('$name', (rules) => {
  const jobs = shippedScenarios().flatMap(({ scenario }) => (scenario.ruleset === rules.id ? [scenario] : []));
  const pair = jobs.find(({ hackers }) => hackers.length > 1);

  test('ships the jobs that these tests play', () => {
    expect(pair, `Add a scenario with two hackers to scenarios/${rules.id}`).toBeDefined();
    expect(jobs.length, `Add a second scenario to scenarios/${rules.id}`).toBeGreaterThan(1);
  });

  test('one crew plays every shipped job twice, sooner or later, and the table reopens as it was', () => {
    let run = autoplay(startRun(rules, pair, 'campaign')).run;
    for (const [place, job] of jobs.flatMap((one) => [one, one]).entries()) {
      run = nursed(wait(nursed(run), place % 2 ? '5 hour' : '3 week'));
      run = autoplay(nextRun(run, job)).run;
    }
    const view = viewOf(run, 'gm');
    expect(view.hackers.map(({ name }) => name)).toEqual(pair.hackers.map(({ name }) => name));
    expect(view.campaign.hackers[0].runs).toHaveLength(2 * jobs.length + 1);
    expect(viewOf(openRun(rules, JSON.parse(JSON.stringify(saveRun(run)))), 'gm')).toEqual(view);
  });

  test("each earlier run's log comes with what the seat saw at its end, also on a table that is reopened", () => {
    const seat = `hacker:${pair.hackers[1].id}`;
    const seen = [];
    let run = autoplay(startRun(rules, pair, 'recaps')).run;
    for (const job of [pair, pair, jobs.find((other) => other !== pair)]) {
      run = nursed(wait(nursed(run), '3 week'));
      const recap = pick(viewOf(run, seat), ['title', 'hook', 'objectives', 'debrief']);
      seen.push({ recap, lines: latestChapter(logOf(run.history, seat)) });
      run = autoplay(nextRun(run, job)).run;
    }
    const entries = unpackEntries({ scenario: pair, entries: packEntries(run.history) });
    for (const table of [run, openRun(rules, { ...saveRun(run), entries })])
      expect(earlierRunsIn(seatLog(table, seat))).toMatchObject(seen);
  });

  test.each(jobs)('ten years after $title, the report is short, and undo takes it all back', (job) => {
    const { run } = autoplay(startRun(rules, job, 'decade'));
    const waited = wait(run, '10 year');
    expect(report(waited).length).toBeLessThan(12);
    expect(viewOf(applyCommand(waited, { type: 'undo' }), 'gm').campaign).toEqual(viewOf(run, 'gm').campaign);
  });

  test("a player sees their own page, and neither a teammate's nor the networks", () => {
    const { campaign } = viewOf(after(pair), `hacker:${pair.hackers[1].id}`);
    expect([campaign.hackers.map(({ id }) => id), campaign.networks, campaign.upkeep]).toEqual([
      [pair.hackers[1].id],
      [],
      [],
    ]);
  });
});

describe('any campaign', () => {
  const scenario = scenarioOf('starwars', {
    nodes: [
      {
        name: 'Desk',
        files: [
          { name: 'Memo', text: 'Hello' },
          { name: 'Unread', text: 'Secret' },
        ],
      },
    ],
    hackers: [{ name: 'Pim' }, { name: 'Nyx' }],
  });
  const done = after(scenario, (pim) => Object.assign(pim, { wounds: 13, known: { ...pim.known, read: ['memo'] } }));

  test("a hacker's page lists their runs, with the files that they got", () => {
    expect(pageOf(done).runs).toMatchObject([
      { title: 'Job', date: '1 January 2095, 21:00', loot: [{ name: 'Memo', text: 'Hello' }] },
    ]);
  });

  test('healing does not rewrite the debrief', () => {
    expect(viewOf(doTask(done, 'heal-wounds'), 'gm').debrief).toEqual(viewOf(done, 'gm').debrief);
  });

  test('whoever is unfit stays behind, and a run needs someone who is not', () => {
    const next = back(done);
    expect(viewOf(next, 'gm').hackers.map(({ exit }) => exit)).toEqual([
      'is incapacitated, and stays behind',
      undefined,
    ]);
    expect(viewOf(autoplay(next).run, 'gm').debrief).toBeDefined();
    const both = after(scenario, (_, { hackers }) => hackers.map((one) => Object.assign(one, { wounds: 13 })));
    expect(() => back(both)).toThrow('Nobody can go: Pim is incapacitated and Nyx is incapacitated.');
  });

  test('undoing the next run goes back to the downtime before it', () => {
    const next = nextRun(done, shippedScenario('docking-bay'));
    expect(viewOf(applyCommand(next, { type: 'undo' }), 'crew')).toEqual(viewOf(done, 'crew'));
  });

  test('a sheet that is accepted between runs goes on to the next', () => {
    const changed = applyCommand(done, { type: 'accept', hacker: 'nyx', sheet: { name: 'Nyx', computers: 5 } });
    expect(back(changed).scenario.hackers[1].computers).toBe(5);
  });

  test('time does not pass during a run, and a table keeps to one game', () => {
    expect(() => wait(startRun(rulesOf(RULE_SETS, scenario), scenario, 's'), '1 day')).toThrow('until the run is over');
    expect(() => nextRun(done, shippedScenario('first-run'))).toThrow('This table plays Star Wars.');
  });

  test("a player cannot pass time, heal, or do a teammate's chore", () => {
    const order = (form, hacker) => () => authorized(done, 'hacker:pim', { type: 'form', form, hacker, values: {} });
    for (const refused of [order('pass-time'), order('heal-wounds', 'pim'), order('any', 'nyx')])
      expect(refused).toThrow('Only the GM');
  });

  test('the GM can set the date, and a month after 31 January is the last of February', () => {
    expect(viewOf(upkeep(wait(done, '4 hour'), 'set-date', { date: '3 May 2060' }), 'crew').campaign.date).toBe(
      '3 May 2060, 01:00',
    );
    const calendar = { began: '2096-01-31', minutes: 60 };
    expect(momentText({ ...calendar, minutes: later(calendar, 1, 'month') })).toBe('29 February 2096, 01:00');
  });
});

test('a narration in the middle of a downtime roll leaves the roll open', () => {
  const left = after(scenarioOf('gurps', { nodes: [{ name: 'Bank', complexity: 5 }] }), (now) => {
    now.accounts = [{ system: 'bank', access: 'full', rebuffs: 0 }];
  });
  const rolling = upkeep({ ...left, switches: ['dice'] }, 'pass-time', { amount: '1', unit: 'week' });
  const narrated = applyCommand(rolling, { type: 'narrate', text: 'It rains.' });
  const roll = { type: 'roll', faces: '1 2 3' };
  expect(report(applyCommand(narrated, roll))).toEqual(report(applyCommand(rolling, roll)));
});
