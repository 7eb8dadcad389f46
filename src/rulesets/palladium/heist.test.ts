import { describe, expect, test } from 'vitest';
import { review } from '../../edits/review.js';
import { ScriptedHeist } from '../testing/scripted-heist.js';
import { palladium } from './index.js';
import { ADA, ADA_FIRST, BO, FAIL, FOE, fields, MISS, outside, PASS, unhurried } from './testing/runs.js';

const ROOK = 'crew:rook';
const WREN = 'crew:wren';
const CREW = [{ name: 'Rook', skills: { sneak: '55%', talk: 70 } }, { name: 'Wren' }];
const VAULT = { name: 'Vault', color: 'white', entry: false, files: [{ name: 'Deeds' }] };
const ASSIST = 'Assist (house rule)';

const heist = (setting = {}) => new ScriptedHeist(palladium, fields({ crew: CREW, ...setting }));
const inside = (setting = {}) => heist(setting).act('ada', 'enter', 'lab', PASS);
const total = (run) => run.state.systems[0].total;
const percent = ({ odds }) => Math.round(odds.probability * 100);
const foes = (run) => run.state.foes.map(({ name, kind }) => [name, kind]);

/** Everyone lets the round pass. The faces are those of its end, and of the next one's start. */
function endRound(run, ...faces) {
  while (run.awaited === 'ada') run.act('ada', 'wait');
  if (run.awaited === ROOK) run.act(ROOK, 'wait');
  return run.act(WREN, 'wait', undefined, ...faces);
}

describe('the crew', () => {
  test('rolls d100 at or under a percentage, which is 30% unless given', () => {
    const run = heist();
    const odds = run.offered(ROOK, 'assist').map((offer) => [offer.move.target, percent(offer)]);
    expect(Object.fromEntries(odds)).toMatchObject({ 'ada/sneak': 55, 'ada/talk': 70, 'ada/force': 30 });
    expect(run.act(ROOK, 'assist', 'ada/sneak', 55).rolls[0]).toMatchObject({ verdict: 'Success', typed: true });
    expect(heist().act(WREN, 'assist', 'ada/sneak', 31).rolls[0].sum).toBe('31 against Prowl 30%');
  });

  test.each([
    ['easy', 65],
    ['average', 55],
    ['hard', 40],
    ['very hard', 25],
  ])('a task that is %s makes 55 into %i', (difficulty, chance) => {
    const run = heist({ tasks: [{ name: 'Creep', skill: 'sneak', difficulty }] });
    expect(percent(run.offered(ROOK, 'task')[0])).toBe(chance);
  });

  test('has one action in a Link round, and its failures add nothing to the Security Total', () => {
    const run = inside().act(ROOK, 'keep-watch', undefined, FAIL);
    expect(total(run)).toBe(0);
    expect(() => run.act(ROOK, 'wait')).toThrow('acted this round');
  });
});

describe('an assist', () => {
  test('adds 10% to the next skill roll, and no later one', () => {
    const run = heist().act(ROOK, 'assist', 'ada/talk', PASS);
    expect(percent(run.offered('ada', 'enter')[0])).toBe(70);
    expect(run.act('ada', 'enter', 'lab', 70).modifiers()[ASSIST]).toBe(10);
    expect(run.act('ada', 'download', 'plans', 61).rolls[0].verdict).toBe('Failure');
  });

  test('can follow a failure, but not a success', () => {
    expect(heist().act(ROOK, 'assist', 'ada/talk', PASS).offered(WREN, 'assist')[0].closed).toMatch(/all the help/);
    const run = heist().act(ROOK, 'assist', 'ada/talk', FAIL).act(WREN, 'assist', 'ada/talk', PASS);
    expect(percent(run.offered('ada', 'enter')[0])).toBe(70);
  });

  test('is used up by an entry, and does not also help the prowl that follows', () => {
    const run = heist({ node: { ice: ['combat'] } }).act(ROOK, 'assist', 'ada/talk', PASS);
    run.act('ada', 'enter', 'lab', PASS, PASS);
    expect([run.modifiers(0)[ASSIST], run.modifiers(1)[ASSIST]]).toEqual([10, undefined]);
  });

  test('helps the prowl of a scan, and not the credentials as well', () => {
    const run = endRound(inside().happen({ alarm: 'up' }).act(ROOK, 'assist', 'ada/talk', PASS), FAIL, PASS);
    expect([run.modifiers(0)[ASSIST], run.modifiers(1)[ASSIST]]).toEqual([10, undefined]);
  });

  test('that fails does nothing', () => {
    expect(percent(heist().act(ROOK, 'assist', 'ada/talk', FAIL).offered('ada', 'enter')[0])).toBe(60);
  });

  test('never lands on a d20, and waits for a percentile roll', () => {
    const run = inside().happen({ defender: 'combat', at: 'Lab' }).act(ROOK, 'assist', 'ada/talk', PASS);
    expect(run.act('ada', 'shoot', FOE, MISS).modifiers()).not.toHaveProperty([ASSIST]);
    expect(endRound(run, ADA_FIRST).modifiers()).not.toHaveProperty([ASSIST]);
    expect(run.act('ada', 'download', 'plans', FAIL).modifiers()[ASSIST]).toBe(10);
  });
});

describe('the alarm', () => {
  test('goes up to the next Security Step, and is on from the first', () => {
    const run = inside().act('ada', 'download', 'plans', FAIL);
    expect(run.holds({ alarm: true })).toBe(false);
    expect(total(run.happen({ alarm: 'up' }))).toBe(3);
    expect(run.holds({ alarm: true })).toBe(true);
    expect(total(run.happen({ alarm: 'up' }))).toBe(6);
  });

  test("has its step taken as the round ends, with the hacker's own dice", () => {
    const run = endRound(inside().happen({ alarm: 'up' }), PASS);
    expect(run.rolls).toMatchObject([{ label: 'Ada · Prowl', typed: true }]);
    expect(run.said()).toContain('The scan misses Ada.');
    expect(endRound(run).rolls).toEqual([]);
  });

  test('keeps its step for a hacker who has yet to come', () => {
    const run = endRound(heist().happen({ alarm: 'up' }));
    expect(run.act('ada', 'enter', 'lab', PASS, PASS).said()).toContain('The system scans for intruders.');
  });

  test('goes down to the step before, and in the same round that saves the hacker a step', () => {
    const run = inside().happen({ alarm: 'up' }, { alarm: 'up' }, { alarm: 'down' });
    expect(total(run)).toBe(3);
    expect(foes(endRound(run, PASS))).toEqual([]);
    expect(total(run.happen({ alarm: 'down' }))).toBe(0);
    expect(run.holds({ alarm: false })).toBe(true);
  });

  test('does not take a spent step again', () => {
    const run = endRound(inside().happen({ alarm: 'up' }), PASS).happen({ alarm: 'down' }, { alarm: 'up' });
    expect(endRound(run).rolls).toEqual([]);
  });

  test('can shut the system down', () => {
    const run = endRound(inside({ steps: [{ at: 4, do: 'shutdown' }] }).happen({ alarm: 'up' }), 20, 1);
    expect(run.state.hackers[0].exit.how).toBe('was dumped by a shutdown');
  });

  test('is that of the system named, which nobody hears of before they have found it', () => {
    const run = inside({ beyond: [VAULT] }).happen({ alarm: 'up', at: 'Vault' });
    expect(run.state.systems.map((system) => system.total)).toEqual([0, 3]);
    expect([run.said('ada'), run.said(ROOK)]).toEqual([['The alarm goes up.'], ['The alarm goes up.']]);
  });
});

describe('a defender', () => {
  test.each([
    ['tracer', ['Bloodhound', 'tracer']],
    ['Combat ICE', ['Knight', 'combat']],
    ['Sapper', ['Sapper', 'wrecker']],
    ['Mr Pell', ['Mr Pell', 'administrator']],
  ])('called "%s" comes for a hacker who has been in its node', (defender, foe) => {
    expect(foes(inside({ theme: 'castle' }).happen({ defender, at: 'Lab' }))).toEqual([foe]);
  });

  test('waits in a node that nobody has entered, beside its stock ICE, unknown to the players', () => {
    const run = heist({ node: { color: 'purple' } }).happen({ defender: 'Mr Pell', at: 'Lab' });
    expect([run.said('ada'), run.said(ROOK), run.offered(ROOK, 'distract')]).toEqual([[], [], []]);
    expect(foes(run.act('ada', 'enter', 'lab', PASS, FAIL))).toEqual([
      ['Combat ICE', 'combat'],
      ['Mr Pell', 'administrator'],
    ]);
  });

  test('who is after one hacker does not also meet the next', () => {
    const run = inside({ hackers: [ADA, BO] }).happen({ defender: 'Mr Pell', at: 'Lab' });
    expect(foes(run.act('bo', 'enter', 'lab', PASS))).toHaveLength(1);
  });

  test('can be distracted only if it is a person', () => {
    const run = inside().happen({ defender: 'combat', at: 'Lab' }, { defender: 'Mr Pell', at: 'Lab' });
    expect(run.offered(ROOK, 'distract').map(({ move }) => move.target)).toEqual(['ada/foe-2']);
  });

  test('who is distracted is at −4 on their next strike, parry or dodge', () => {
    const run = inside().happen({ defender: 'Mr Pell', at: 'Lab' }).act(ROOK, 'distract', FOE, PASS);
    expect(run.act('ada', 'shoot', FOE, 10, 15, 1).modifiers(1)).toEqual({ Bonus: 1, 'Mr Pell distracted': -4 });
    expect(run.state.foes[0].vdc).toBe(39);
    expect(endRound(run, ADA_FIRST).act('ada', 'shoot', FOE, 10, 15).modifiers(1)).toEqual({ Bonus: 1 });
  });
});

describe('ways in', () => {
  const TAP = { name: 'Tap', success: [{ entry: 'Vault' }] };
  const deeds = (task, more = {}) => ({
    beyond: [VAULT],
    tasks: [task],
    objectives: [{ do: 'download', target: 'Deeds' }],
    ...more,
  });

  test('an entry opens a node that had none, and the autopilot waits for it', () => {
    const run = heist(deeds(TAP));
    expect([run.advice('ada'), run.advice(ROOK)]).toEqual(['wait-for-crew', 'task tap']);
    expect(run.act(ROOK, 'task', 'tap').advice('ada')).toBe('enter vault');
    expect(run.holds({ entered: 'vault' })).toBe(false);
    expect(run.act('ada', 'enter', 'vault', PASS).holds({ entered: 'vault', not: { read: 'deeds' } })).toBe(true);
    expect(run.act('ada', 'download', 'deeds', PASS).holds({ read: 'deeds' })).toBe(true);
  });

  test('a link leads on from a node that the hacker has entered', () => {
    const run = inside(deeds({ name: 'Patch', success: [{ link: ['Lab', 'Vault'] }] })).act(ROOK, 'task', 'patch');
    expect(run.advice('ada')).toBe('enter vault');
  });

  test('an entry stands in for being on site', () => {
    const run = heist({ unconnected: true, tasks: [{ name: 'Relay', success: [{ entry: 'Lab' }] }] });
    expect(review(palladium, run.run.scenario)).toEqual([]);
    expect(run.advice('ada')).toBe('wait-for-crew');
    expect(run.act(ROOK, 'task', 'relay').advice('ada')).toBe('enter lab');
  });

  test('a hidden file that is revealed needs no Search', () => {
    const run = inside({ objectives: [{ do: 'download', target: 'Diary' }] }).happen({ reveal: 'Diary' });
    expect(run.advice('ada')).toBe('download diary');
  });
});

test('a granted modifier waits for the action that it names', () => {
  const run = heist().happen({ modifier: { label: 'Password', value: 20, actions: ['download'] } });
  expect(run.act('ada', 'enter', 'lab', PASS).modifiers()).not.toHaveProperty('Password');
  expect(run.act('ada', 'download', 'plans', 80).modifiers().Password).toBe(20);
});

test('a hacker is located as soon as a tracer has worn their T.D.C. away', () => {
  const tracer = { kind: 'tracer', range: 'ranged', damage: '1d6x10' };
  const run = heist({ node: { ice: [tracer] } }).act('ada', 'enter', 'lab', PASS, FAIL);
  expect(endRound(run, 1, 20, 15, 4).holds({ located: true })).toBe(false);
  expect(run.act('ada', 'wait', undefined, 15, 1).holds({ located: true })).toBe(true);
});

describe("a hacker's task", () => {
  const tasks = [{ name: 'Forge', by: 'hacker', at: 'Lab', skill: 'programming', difficulty: 'hard' }];

  test('is offered in its node, at the skill less the color and the difficulty', () => {
    expect(heist({ tasks }).offered('ada', 'task')).toEqual([]);
    expect(percent(inside({ tasks }).offered('ada', 'task')[0])).toBe(78 - 10 - 15);
  });

  test('takes an action, and a failure adds to the Security Total', () => {
    const run = inside({ tasks }).act('ada', 'task', 'forge', FAIL);
    expect([total(run), run.awaited]).toEqual([1, ROOK]);
  });

  test('is one that the autopilot goes to and does', () => {
    const run = heist({ tasks, objectives: [{ do: 'finish', target: 'Forge' }] });
    expect(run.advice('ada')).toBe('enter lab');
    expect(run.act('ada', 'enter', 'lab', PASS).advice('ada')).toBe('task forge');
  });
});

describe('waiting for the crew', () => {
  test('gives up the whole round in one decision', () => {
    const run = heist().act('ada', 'wait-for-crew');
    expect([run.state.round, run.awaited]).toEqual([1, ROOK]);
    expect(endRound(run).state.queue).toEqual(['ada', 'ada']);
  });

  test('is not offered under attack, or with no crew', () => {
    expect(inside().happen({ defender: 'combat', at: 'Lab' }).offered('ada', 'wait-for-crew')).toEqual([]);
    expect(unhurried(outside()).offered('wait-for-crew')).toBeUndefined();
  });

  test('the autopilot fights while it waits', () => {
    const run = inside({
      beyond: [VAULT],
      tasks: [{ name: 'Tap', success: [{ entry: 'Vault' }] }],
      objectives: [{ do: 'download', target: 'Deeds' }],
    });
    expect(run.happen({ defender: 'combat', at: 'Lab' }).advice('ada')).toBe(`shoot ${FOE}`);
  });
});
