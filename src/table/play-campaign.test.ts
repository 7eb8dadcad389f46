import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { InputError, loadScenario, Play } from '../index.js';
import { RULE_SETS } from '../rulesets/index.js';
import { readTableFile, tableFileText } from '../server/table-file.js';

const shipped = (name) => loadScenario(readFileSync(`scenarios/${name}.yaml`, 'utf8')).scenario;
const job = (title, more) =>
  loadScenario(JSON.stringify({ format: 1, ruleset: 'gurps', title, nodes: [{ name: 'Desk' }], ...more })).scenario;
const SEAT = 'hacker:netrunner';

function ended(scenario = job('First'), options = {}) {
  const play = new Play(scenario, { seed: 1, ...options });
  play.end();
  return play;
}

const statusOf = (play) => play.view(SEAT).campaign.hackers[0].status.map(({ label, value }) => `${label}: ${value}`);

test('time passes, and its report goes to the log', () => {
  const play = ended();
  play.downtime('pass-time', { amount: 2, unit: 'month' });
  expect(play.view('crew').campaign.date).toBe('1 March 2095, 21:00');
  expect(play.log(SEAT).at(-1)).toMatchObject({ between: true, text: expect.stringContaining('have aged') });
});

test("a hacker's task is quoted, done and undone", () => {
  const play = ended();
  const order = ['buy', { kind: 'anti-system', complexity: 3 }, SEAT];
  expect(play.quote(...order)).toEqual([{ label: 'Price', value: '$200' }]);
  play.downtime(...order);
  expect(statusOf(play)).toContain('Spent: $200');
  play.undo();
  expect(statusOf(play)).toEqual(statusOf(ended()));
});

test("only the GM's campaign has upkeep and networks", () => {
  expect(ended().view('gm').campaign.networks).toMatchObject([{ id: 'first' }]);
  expect(ended().view(SEAT).campaign).toMatchObject({ upkeep: [], networks: [] });
});

test('the hackers and the seated crew go on to another job, and back', () => {
  const play = ended(job('First', { crew: [{ name: 'Rook' }], places: [{ name: 'Street' }] }), {
    seated: ['crew:rook'],
  });
  play.nextRun(job('Second', { hackers: [{ name: 'Moth', skills: { hacking: 9 } }] }));
  expect([play.view('gm').title, play.seats]).toEqual(['Second', ['gm', SEAT, 'crew:rook', 'crew']]);
  play.end();
  play.nextRun('first');
  expect(play.view('gm')).toMatchObject({ title: 'First', campaign: undefined });
});

test.each([
  [(play) => play.downtime('pass-tim'), 'There is no upkeep "pass-tim". Use pass-time'],
  [(play) => play.downtime('buy'), 'Give their seat too'],
  [(play) => play.downtime('pass-time', {}, SEAT), "There is no hacker's task"],
  [(play) => play.downtime('buy', {}, 'crew'), 'Only the GM and the hackers'],
  [(play) => play.downtime('pass-time', { amount: 0 }), 'The amount'],
  [(play) => play.downtime('pass-time', null), 'The values'],
  [(play) => play.quote('buy', { complexity: 9 }, SEAT), 'That breaks a rule'],
  [(play) => play.nextRun('second'), 'There is no network "second". Use first.'],
  [(play) => play.nextRun(), 'not a scenario'],
  [(play) => play.nextRun(shipped('savage/first-run')), 'This table plays GURPS'],
  [(play) => new Play(play.save().replace('Desk', 'Disk')), 'damaged, cut short or edited'],
  [() => new Play('format: 1'), 'not a table that Paydata exported'],
  [() => new Play(job('First')).downtime('node', { name: 'Annex' }), 'until the run is over'],
  [() => new Play(job('First')).nextRun(job('Second')), 'until the run is over'],
])('misuse %# is refused with its cause, and changes nothing', (misuse, cause) => {
  const play = ended();
  expect(() => misuse(play)).toThrow(InputError);
  expect(() => misuse(play)).toThrow(cause);
  expect(play.save()).toBe(ended().save());
});

describe('a saved table', () => {
  test.each(['savage/dead-air', 'gurps/drawer-nine'])('of %s plays on as if it had never stopped', (name) => {
    const play = ended(shipped(name));
    play.downtime('pass-time', { unit: 'week' });
    play.nextRun(shipped(name));
    const again = new Play(play.save());
    for (const each of [play, again]) each.autoplay();
    expect([again.view('gm'), again.log('gm')]).toEqual([play.view('gm'), play.log('gm')]);
  });

  test('is the file that the server reads and writes', () => {
    const saved = ended().save();
    const exported = tableFileText(readTableFile(RULE_SETS, saved, 'saved'));
    expect(exported).toBe(saved);
  });

  test("keeps the scenario's opposition, and each line's scene, highlight and speaker", () => {
    const opposition = { name: 'Rex', emblem: 'dog', remarks: { notices: ['Woof.'], wins: [] } };
    const play = new Play({ ...shipped('savage/cold-chain'), opposition }, { seed: 'cold-chain' });
    play.autoplay();
    const keys = new Set(play.log('gm').flatMap(Object.keys));
    expect([...keys]).toEqual(expect.arrayContaining(['scene', 'yours', 'highlight', 'routine', 'speaker']));
    const restored = new Play(play.save());
    expect(restored.log('gm')).toEqual(play.log('gm'));
    expect(readTableFile(RULE_SETS, play.save(), 'saved').scenario.opposition).toEqual(opposition);
  });

  test('keeps its real dice and seats, unless an option says otherwise', () => {
    const saved = new Play(shipped('savage/dead-air'), { realDice: true, seated: ['crew:tamsin'] }).save();
    const settings = (options) => JSON.parse(new Play(saved, options).save()).table.head;
    expect(settings()).toMatchObject({ realDice: ['marrow', 'crew:tamsin'], seated: ['crew:tamsin'] });
    expect(settings({ seated: ['crew:osei'], realDice: false })).toMatchObject({ realDice: [], seated: ['crew:osei'] });
  });

  test("keeps a downtime task's prompt, which the autopilot can answer", () => {
    const play = ended(job('First', { ruleset: 'palladium' }), { realDice: true });
    const [, seat] = play.seats;
    play.downtime('decryption', { way: 'write' }, seat);
    play.downtime('pass-time', { unit: 'year' });
    const again = new Play(play.save());
    expect(again.view(seat).prompt.kind).toBe('dice');
    again.autoplay();
    expect(again.view(seat)).toMatchObject({ prompt: undefined, campaign: { date: '1 January 2096, 21:00' } });
  });
});
