import { describe, expect, test } from 'vitest';
import { Random } from '../dice/random.js';
import { simulate } from '../index.js';
import { hint } from '../run/autoplay.js';
import { play } from '../run/playing.js';
import { awaited } from '../run/run.js';
import { startRun } from '../run/step.js';
import { viewOf } from '../views/seat-view.js';
import { RULE_SETS } from './index.js';
import { after, doTask, pageOf, report } from './testing/campaigns.js';
import { Chance } from './testing/chance.js';
import { disguised } from './testing/disguise.js';
import { scenarioFor } from './testing/rehearsal.js';

/** A hard vault, and a soft side room with one file. */
function sideRoom(rules, finds) {
  const { buildNetwork, sheetSchema, stockHacker } = rules.preparation;
  const place = (name, grade, depth, links, files) => ({
    name,
    description: name,
    grade,
    depth,
    links,
    files,
    devices: [],
  });
  const places = [
    place('Lobby', 0, 0, ['Reception', 'Vault'], []),
    place('Reception', 0, 1, [], [{ name: 'Note', text: 'Scribbles.', ...finds }]),
    place('Vault', 4, 1, [], [{ name: 'Payroll', text: 'Wages.' }]),
  ];
  const network = buildNetwork(places, sheetSchema.parse(stockHacker), Random.seeded('finds'));
  network.nodes.at(-1).modifiers = [{ label: 'Hardened', value: -rules.finds.password }];
  return scenarioFor(rules, { ...network, deadline: 16, objectives: [{ do: rules.finds.take, target: 'Payroll' }] });
}

const TIPPED = { password: 'Vault', tip: true };

describe.each(RULE_SETS)('$name', (rules) => {
  test("a tipped-off password raises the autopilot's chance", () => {
    const chance = (finds) => simulate(sideRoom(rules, finds), { runs: 200, seed: 1 }).won.probability;
    expect(chance(TIPPED)).toBeGreaterThan(chance({}));
  });

  test.each([
    ['a tip', { ...TIPPED, worth: 500 }],
    ['a surprise', { password: 'Vault', shortcut: 'Vault', worth: 500 }],
  ])('with %s, a seat sees the same whatever it does not know', (_, finds) => {
    let run = startRun(rules, sideRoom(rules, finds), 'finds');
    const seat = `hacker:${run.scenario.hackers[0].id}`;
    for (let step = 0; step < 12 && awaited(run); step++) {
      expect(viewOf(disguised(run, seat, new Chance(`step ${step}`)), seat)).toEqual(viewOf(run, seat));
      run = play(run, hint(run, awaited(run)));
    }
  });
});

const gotOut = (id, worth, byChoice = true) =>
  after(
    sideRoom(
      RULE_SETS.find((rules) => rules.id === id),
      { worth },
    ),
    (now) => {
      now.known.read.push('note');
      now.exit = { byChoice, how: 'is out' };
    },
  );

describe('loot', () => {
  test.each([
    ['savage', '$2,000'],
    ['shadowrun', '2,000¥'],
    ['starwars', '2,000 credits'],
  ])("in %s stands in the debrief and on the hacker's page as %s", (id, value) => {
    const run = gotOut(id, 2000);
    expect(viewOf(run, 'gm').debrief.notes.at(-1)).toContain(`got out with loot worth ${value}.`);
    expect(pageOf(run).status.at(-1)).toMatchObject({ label: 'Loot to spend', value });
  });

  test('is lost by a hacker who is thrown out', () => {
    expect(pageOf(gotOut('savage', 2000, false)).status).toEqual([]);
  });

  const shopped = (worth) => doTask(gotOut('gurps', worth), 'buy', { kind: 'anti-system', complexity: '2' });

  test('pays for purchases', () => {
    expect(pageOf(shopped(2000)).status.at(-1)).toMatchObject({ label: 'Loot to spend', value: '$1,940' });
  });

  test('can be overspent, with a warning', () => {
    const run = shopped(50);
    expect(pageOf(run).status.at(-1)).toMatchObject({ label: 'Spent beyond loot', value: '$10' });
    expect(report(run).at(-1)).toContain('has spent $10 more than their loot brought in.');
  });
});
