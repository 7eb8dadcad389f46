import { describe, expect, test } from 'vitest';
import { HeistRehearsal } from '../testing/heist-rehearsal.js';
import { gurps } from './index.js';
import {
  by,
  dice,
  effects,
  FUMBLE,
  facts,
  fields,
  LAB,
  MISS,
  penetrate,
  SAM,
  TRACED,
  UNTRACED,
  wait,
} from './testing/runs.js';

const VAULT = { name: 'Vault', entry: false, files: [{ name: 'Deeds' }] };
const [CRITICAL, SUCCESS, FAILURE, BLUNDER] = [4, 10, 11, 18].map((total) => dice(total));
const UP = { alarm: 'up' };
const DOWN = { alarm: 'down' };

function outside({ system, ...setting } = {}) {
  return new HeistRehearsal(gurps, fields({ nodes: [{ ...LAB, ...system }, VAULT], ...setting }));
}

function inside(setting = {}) {
  return penetrate(outside(setting), by(3));
}

describe('the crew', () => {
  test.each([
    ['easy', 16, '53/54'],
    ['average', 12, '20/27'],
    ['hard', 8, '7/27'],
    ['very hard', 5, '5/108'],
  ])('rolls a task that is %s at skill 12 against %i', (difficulty, level, exact) => {
    const crew = [{ name: 'Rook', skills: { tinker: 12 } }];
    const job = () => outside({ crew, tasks: [{ name: 'Fix', skill: 'tinker', difficulty }] });
    expect(job().offeredTo('rook')['task fix'].odds.exact).toBe(exact);
    expect(job().crew('rook', 'task fix', dice(level)).holds({ done: 'fix' })).toBe(true);
    expect(
      job()
        .crew('rook', 'task fix', dice(level + 1))
        .holds({ done: 'fix' }),
    ).toBe(false);
  });

  test('has 10 in a skill that is left out', () => {
    expect(outside().offeredTo('rook')['keep-watch']).toMatchObject({ cost: 'Observation', odds: { exact: '1/2' } });
  });
});

test('the autopilot goes after the door that holds up the crew before a file at hand', () => {
  const run = inside({
    nodes: [
      { ...LAB, links: ['Vault'] },
      { name: 'Vault', devices: [{ name: 'Gate', kind: 'door' }] },
    ],
    places: [{ name: 'Street' }, { name: 'Yard', from: ['Street'], barredBy: 'Gate', difficulty: 'impossible' }],
    objectives: [
      { do: 'download', target: 'Plans' },
      { do: 'reach', target: 'Yard' },
    ],
  });
  expect(run.advice('ada')).toEqual({ action: 'penetrate', target: 'vault' });
});

describe('an assist', () => {
  test.each([
    ['a critical success', 2, CRITICAL],
    ['a success', 1, SUCCESS],
    ['a failure', -1, FAILURE],
    ['a critical failure', -2, BLUNDER],
  ])('with %s gives the next roll %i, and no later one', (_, value, faces) => {
    const run = outside().crew('rook', 'assist ada/talk', faces);
    expect(penetrate(run, by(1 - value)).modifiers()).toEqual({ Intrusion: 6, 'Complementary skill': value });
    expect(run.said).toContain('Ada wins by 1.');
    expect(penetrate(run, by(3)).modifiers()).toEqual({ Intrusion: 6 });
  });

  test.each([
    [SUCCESS, SUCCESS, 1],
    [SUCCESS, BLUNDER, 1],
    [SUCCESS, CRITICAL, 2],
    [BLUNDER, FAILURE, -1],
  ])('counts only if it is the best: %j and %j give %i', (first, second, value) => {
    const run = outside().crew('rook', 'assist ada/talk', first).crew('wren', 'assist ada/force', second);
    expect(penetrate(run, by(5)).modifiers()).toEqual({ Intrusion: 6, 'Complementary skill': value });
  });

  test('is used up before the trace that a failed Penetration brings', () => {
    const run = outside().crew('rook', 'assist ada/talk', SUCCESS);
    expect(penetrate(run, by(-1), UNTRACED).modifiers(2)).toEqual({ Intrusion: 6 });
  });
});

describe('a sysop', () => {
  const guarded = { system: { sysop: SAM } };

  test('can be distracted only once a hacker has met them, and while they are at their post', () => {
    const run = outside(guarded);
    expect(JSON.stringify(run.view('crew:rook'))).not.toContain('Sam');
    expect(penetrate(run, by(3)).offeredTo('rook')).toHaveProperty(['distract lab/sysop']);
    run.state.defenders[1].condition.out = 'passed out';
    expect(run.offeredTo('rook')).not.toHaveProperty(['distract lab/sysop']);
  });

  test('who is distracted makes one roll at −2', () => {
    const run = inside(guarded).crew('rook', 'distract lab/sysop', SUCCESS).act('overreach', { target: 'payroll' });
    expect(wait(run, MISS, UNTRACED).modifiers()).toEqual({ 'Anti-Software': 6, 'Sam distracted': -2 });
    expect(run.modifiers(3)).toEqual({ 'Counter-Intrusion': 6 });
    expect(wait(run, MISS, UNTRACED).modifiers()).toEqual({ 'Anti-Software': 6 });
  });

  test('who is distracted leaves an Evasion to the AI, if that is now the better', () => {
    const run = inside({ system: { sysop: { ...SAM, skills: { operation: 11 } } } }).bring(UP);
    run.crew('rook', 'distract lab/sysop', SUCCESS).act('evade', { target: 'lab', faces: by(6) });
    expect(run.rolls[1].label).toBe('Lab · Resist');
  });

  test('raises the alarm on a critical failure to distract them, and on no other', () => {
    const run = inside(guarded);
    expect(run.crew('rook', 'distract lab/sysop', FAILURE).holds({ alarm: true })).toBe(false);
    expect(run.crew('wren', 'distract lab/sysop', BLUNDER).holds({ alarm: true })).toBe(true);
  });
});

describe('the alarm', () => {
  test('gives a system a fix on whoever is connected to it', () => {
    expect(effects(inside().bring(UP))).toEqual({ Spotted: 'Lab' });
    expect(effects(outside().bring(UP))).toEqual({});
  });

  test('takes 1 a step from Penetration and Evasion there, and nothing from resisting a trace', () => {
    const run = outside().bring(UP, UP);
    expect(facts(run).Alert).toBe('−2');
    expect(penetrate(run, by(2), UNTRACED).modifiers()).toEqual({ Intrusion: 6, Alert: -2 });
    expect(run.modifiers(2)).toEqual({ Intrusion: 6 });
    expect(run.act('evade', { target: 'lab', faces: by(7) }).modifiers()).toEqual({ Intrusion: 6, Alert: -2 });
  });

  test('goes up where the effect says, which stays unnamed to those who have not found it', () => {
    const run = inside().bring({ ...UP, at: 'Vault' });
    expect([facts(run).Alert, facts(run, 'vault').Alert, effects(run)]).toEqual([undefined, '−1', {}]);
    expect(JSON.stringify(run.view())).not.toContain('Vault');
  });

  test('comes down a step at a time, and the last takes the fix with it', () => {
    const run = inside().bring(UP, UP, DOWN);
    expect([facts(run).Alert, effects(run)]).toEqual(['−1', { Spotted: 'Lab' }]);
    expect([effects(run.bring(DOWN)), run.holds({ alarm: false })]).toEqual([{}, true]);
    expect(run.bring(DOWN).said).toEqual([]);
  });

  test('is on while a system has a fix, which a step down breaks unless it has locked on', () => {
    const fixed = () => inside().act('overreach', { target: 'payroll' });
    expect([fixed().holds({ alarm: true }), fixed().bring(DOWN).holds({ alarm: true })]).toEqual([true, false]);
    const locked = fixed().act('evade', { target: 'lab', faces: [...FUMBLE, ...UNTRACED] });
    expect(effects(locked.bring(DOWN))).toEqual({ 'Locked on': 'Lab' });
  });

  test('counts as being noticed, though no hacker was', () => {
    expect(outside().bring(UP).act('leave').debrief.noticed).toBe(true);
  });
});

describe('an effect', () => {
  const forDeeds = { objectives: [{ do: 'download', target: 'Deeds' }] };
  const PENETRATE_VAULT = { action: 'penetrate', target: 'vault' };

  test('opens a way in, for which the autopilot waits', () => {
    const run = outside({ ...forDeeds, tasks: [{ name: 'Tap', success: [{ entry: 'Vault' }] }] });
    expect([run.offered('penetrate', 'vault'), run.advice()]).toEqual([undefined, { action: 'wait-for-crew' }]);
    expect(run.crew('rook', 'task tap').advice()).toEqual(PENETRATE_VAULT);
  });

  test('links two systems, so that an account on one leads to the other', () => {
    const run = outside(forDeeds).bring({ link: ['Lab', 'Vault'] });
    expect(run.offered('penetrate', 'vault')).toBeUndefined();
    expect(penetrate(run, by(3)).advice()).toEqual(PENETRATE_VAULT);
  });

  test('reveals a file, which still takes its access', () => {
    expect(inside().bring({ reveal: 'Kernel' }).offered('download', 'kernel').closed).toBe('It needs total control.');
  });

  test('gives a modifier that waits for its action', () => {
    const run = outside().bring({ modifier: { label: 'Map', value: 3, actions: ['evade'] } });
    expect(penetrate(run, by(0), UNTRACED).modifiers()).toEqual({ Intrusion: 6 });
    expect(run.act('evade', { target: 'lab', faces: by(2) }).modifiers()).toEqual({ Intrusion: 6, Map: 3 });
  });

  test("brings in stock ICE at the system's Complexity", () => {
    const run = inside({ system: { stockSoftware: false } }).bring({ defender: 'Anti-System', at: 'Lab' }, UP);
    wait(wait(run), dice(12, 5));
    expect(wait(run, MISS).modifiers()).toEqual({ 'Anti-System': 6 });
  });

  test('brings in a sysop, who joins a fight and has none of the harm done to the last', () => {
    const run = inside({ system: { sysop: SAM } });
    Object.assign(run.state.defenders[1].condition, { out: 'passed out', injury: 12 });
    wait(run.bring({ defender: 'Kit', at: 'Lab' }, UP));
    wait(run, UNTRACED, dice(16, 7));
    expect(run.rolls.map(({ label }) => label)).toContain('Kit · Anti-Software');
  });

  test('keeps a new sysop from hackers who have not been there', () => {
    const run = inside().bring({ defender: 'Kit', at: 'Vault' });
    expect(JSON.stringify([run.view(), run.view('crew:rook')])).not.toContain('Kit');
  });
});

describe('a condition', () => {
  test('counts a system as entered from a limited account, and a file as read once downloaded', () => {
    const run = penetrate(outside(), by(1));
    expect(run.holds({ entered: 'lab' })).toBe(false);
    expect(penetrate(run, by(3)).holds({ entered: 'lab', not: { read: 'plans' } })).toBe(true);
    expect(run.act('download', { target: 'plans' }).holds({ read: 'plans' })).toBe(true);
  });

  test('counts a hacker as located by a trace, but not by one that is kept from the player', () => {
    const isLocated = (run) => run.holds({ located: true });
    expect(isLocated(penetrate(outside(), by(0), TRACED))).toBe(true);
    expect(isLocated(penetrate(outside(), FUMBLE))).toBe(false);
    expect(isLocated(penetrate(outside({ houseRules: { openPenetration: true } }), FUMBLE))).toBe(true);
  });
});

describe('a hacker', () => {
  const task = { name: 'Page', by: 'hacker', at: 'Lab', skill: 'hacking', difficulty: 'easy' };
  const paging = { tasks: [task], objectives: [{ do: 'finish', target: 'Page' }] };
  const waiting = {
    tasks: [{ name: 'Tap', success: [{ entry: 'Vault' }] }],
    objectives: [{ do: 'download', target: 'Deeds' }],
  };

  test('needs an account for a task on a system, which the autopilot goes to get', () => {
    const run = penetrate(outside(paging), by(1));
    expect([run.offered('task', 'page'), run.advice().action]).toEqual([undefined, 'penetrate']);
    expect(penetrate(run, by(3)).advice()).toEqual({ action: 'task', target: 'page' });
    expect(run.act('task', { target: 'page', faces: dice(14) }).state.done).toEqual([0]);
  });

  test('who fails a task gives the system a fix', () => {
    expect(effects(inside(paging).act('task', { target: 'page', faces: dice(15) }))).toEqual({ Spotted: 'Lab' });
  });

  test('who waits for the crew shakes off a fix and comes back, and leaves before the line is cut', () => {
    const run = inside(waiting).bring(UP);
    expect(run.advice()).toEqual({ action: 'drop-offline' });
    run.hacker.preferences.pace = 'ask';
    expect(run.act('drop-offline').advice()).toEqual({ action: 'reconnect' });
    run.hacker.cutAt = run.state.round + 1;
    expect(run.advice()).toEqual({ action: 'leave' });
  });

  test('who waits for the crew spends a turn', () => {
    expect(outside().act('wait-for-crew').state.round).toBe(2);
  });

  test('does not give up the job by leaving when the rest is for the crew', () => {
    const objectives = [
      { do: 'download', target: 'Plans' },
      { do: 'finish', target: 'Lift' },
    ];
    const run = inside({ tasks: [{ name: 'Lift' }], objectives });
    expect(run.offered('leave').cost).toBe('gives up the job');
    expect(run.act('download', { target: 'plans' }).offered('leave').cost).toBe('leaves the rest to the crew');
  });
});
