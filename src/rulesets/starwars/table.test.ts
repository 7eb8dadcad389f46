import { describe, expect, test } from 'vitest';
import { autoplay } from '../../run/autoplay.js';
import { startRun } from '../../run/step.js';
import { Table } from '../../table/table.js';
import { scenarioFor } from '../testing/rehearsal.js';
import { starwars } from './index.js';
import { fields, lettersOf } from './testing/runs.js';

const ADA = 'hacker:ada';
const act = (action, target) => ({ type: 'act', action, target });
const DECRYPT = act('decrypt', 'office');

/** Ada sits at the level 3 Office, with real dice. */
function seated(...commands) {
  const table = new Table(startRun(starwars, scenarioFor(starwars, fields({ at: 'Office' })), 'table', ['ada']));
  const page = (seat) => table.catchUp(seat);
  const order = (seat, command) => table.order(seat, { version: page(seat).version, command }).commit();
  for (const command of commands) order(ADA, command);
  return { page, order };
}

describe("the GM's picks", () => {
  const TICKS = [act('tick', 'decrypt/office'), act('tick', 'acquire/plans')];
  const PICKS = [act('penalty', 'acquire/plans/setback'), act('dark-destiny', 'stake')];

  test.each(PICKS)("$action is on the GM's page only, and is refused from the slicer's seat", (pick) => {
    const { page, order } = seated(...TICKS);
    const lists = (seat) => page(seat).view.actions.some(({ move }) => move.action === pick.action);
    expect(['gm', ADA, 'crew'].map(lists)).toEqual([true, false, false]);
    const before = page('gm');
    expect(() => order(ADA, pick)).toThrow('Only the GM');
    expect(page('gm')).toEqual(before);
  });

  test('change the pool that the slicer sees', () => {
    const { page, order } = seated(...TICKS);
    for (const pick of PICKS) order('gm', pick);
    expect(lettersOf(page(ADA).view.actions.find(({ move }) => move.action === 'combined').odds.pool)).toBe('YYGGRPPS');
  });

  test('include what a Despair brings, while the slicer spends a Triumph', () => {
    const { page, order } = seated();
    order('gm', act('dark-destiny', 'stake'));
    order(ADA, DECRYPT);
    order(ADA, { type: 'roll', figures: [1, 0, 1, 1] });
    expect(page(ADA).view.prompt.label).toContain('Triumph');
    order(ADA, { type: 'choose', option: 'other' });
    expect([page(ADA).view.prompt, page('gm').view.prompt.label]).toEqual([
      undefined,
      expect.stringContaining('Despair'),
    ]);
    expect(() => order(ADA, { type: 'choose', option: 'other' })).toThrow('not your turn');
  });
});

describe('a Triumph or Despair', () => {
  const choose = (option, words) => ({ type: 'choose', option, words });

  test('spent on something else is put to the GM, whose words reach the log', () => {
    const { page, order } = seated();
    order('gm', act('dark-destiny', 'stake'));
    for (const command of [DECRYPT, { type: 'roll', figures: [1, 0, 1, 1] }, choose('other')]) order(ADA, command);
    order('gm', choose('other'));
    expect(page('gm').view.prompt.label).toBe("Ada's Triumph goes to something else. What comes of it?");
    order('gm', choose('typed', 'The lift opens.'));
    order('gm', choose('typed', 'It is full of troopers.'));
    expect(
      page(ADA)
        .log.lines.map(({ text }) => text)
        .slice(-4),
    ).toEqual([
      "Ada's Triumph is left to the GM.",
      'GM: The lift opens.',
      "Ada's Despair is left to the GM.",
      'GM: It is full of troopers.',
    ]);
  });

  test.each([
    [0, 'reveal'],
    [-2, 'point'],
  ])('with %i advantage, the hint spends a Triumph on "%s"', (advantage, option) => {
    const { page } = seated(DECRYPT, { type: 'roll', figures: [1, advantage, 1] });
    expect(page(ADA).view.hint.command).toEqual(choose(option));
  });

  test("takes no narration from a slicer's answer", () => {
    const { page } = seated(DECRYPT, { type: 'roll', figures: [1, 0, 1] }, choose('reveal', 'I win.'));
    expect(JSON.stringify(page('gm').log)).not.toContain('I win.');
  });
});

describe('real dice', () => {
  const FACES = { type: 'roll', faces: 'SS as - - f tt t' };
  const NET = { type: 'roll', figures: [2, -2] };
  const rollIn = ({ page }) => page(ADA).log.lines.find(({ roll }) => roll).roll;

  test('faces and net symbols come to the same thing', () => {
    const [byFaces, byNet] = [seated(DECRYPT, FACES), seated(DECRYPT, NET)];
    expect(byNet.page('gm').view).toEqual(byFaces.page('gm').view);
    expect(byNet.page(ADA).log.lines[0].text).toContain('2 successes, 2 threat');
    expect(byNet.page(ADA).view.hackers[0].meters[0]).toMatchObject({ label: 'Intrusion', value: 1 });
  });

  test('the log shows the faces that were entered, and no dice for net symbols', () => {
    expect([FACES, NET].map((roll) => rollIn(seated(DECRYPT, roll)).dice.length)).toEqual([7, 0]);
  });

  test.each([
    ['a face that the die lacks', { faces: 's s triumph - - - -' }, 'cannot show'],
    ['more successes than the dice have', { figures: [9] }, 'cannot be 9'],
    ['half a success', { figures: [0.5] }, 'cannot be 0.5'],
    ['a Despair with no Challenge die', { figures: [0, 0, 0, 1] }, 'cannot be 1'],
    ['the most successes along with advantage', { figures: [8, 1] }, 'cannot come to that'],
    ['the most successes along with a Triumph', { figures: [8, 0, 1] }, 'cannot come to that'],
  ])('%s is refused, and nothing changes', (_, entry, words) => {
    const { page, order } = seated(DECRYPT);
    const before = page('gm');
    expect(() => order(ADA, { type: 'roll', ...entry })).toThrow(words);
    expect(page('gm')).toEqual(before);
  });
});

test('an unattended run spends a Triumph or a Despair on an Intrusion Point, or on a reveal if there is none', () => {
  const spent = [];
  const watching = (choose) => (game, question, options) => {
    const choice = choose(game, question, options);
    spent.push(`${question.topic} ${choice}`);
    return choice;
  };
  const rules = { ...starwars, autopilot: { ...starwars.autopilot, answer: watching(starwars.autopilot.answer) } };
  const scenario = scenarioFor(rules, fields());
  for (let seed = 0; seed < 30; seed++) autoplay(startRun(rules, scenario, String(seed)));
  expect(new Set(spent)).toEqual(new Set(['triumph point', 'triumph reveal', 'despair point']));
});
