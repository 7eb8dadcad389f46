import { describe, expect, test } from 'vitest';
import { review } from '../../edits/review.js';
import { scenarioFor } from '../testing/rehearsal.js';
import { ScriptedHeist } from '../testing/scripted-heist.js';
import { shadowrun } from './index.js';
import { ADA, fields, hits, LAB, versus } from './testing/runs.js';

const ROOK = 'crew:rook';
const WREN = 'crew:wren';
const CREW = [{ name: 'Rook', skills: { sneak: 3, talk: 6 } }, { name: 'Wren' }];
const SAFE = { name: 'Safe', security: 4, deception: 1, entry: false, files: [{ name: 'Deeds' }] };
const ASSIST = 'Assist (house rule) dice';
/** She has no Hacking Pool, and two passes in every turn. */
const DECKER = { intelligence: 1, reaction: 12, deck: { ...ADA.deck, mpcp: 1 } };

function setting({ host, hacker, beyond = [], ...rest } = {}) {
  const nodes = [{ ...LAB, deception: 1, known: ['all'], ...host }, ...beyond];
  return fields({ crew: CREW, nodes, hacker: { ...DECKER, ...hacker }, ...rest });
}

const heist = (given = {}) => new ScriptedHeist(shadowrun, setting(given));
const inside = (given = {}) => heist(given).act('ada', 'deception', 'lab', versus(1, 6));
const tally = (run) => run.state.hosts[0].tally;
const icNames = (run) => run.state.ic.map(({ name }) => name);
const assist = (run, successes) => run.act(ROOK, 'assist', 'ada/talk', hits(successes, 6));

/** Everyone lets the turn pass. The faces are those of its end, and of the next one's start. */
function endTurn(run, ...faces) {
  if (run.awaited === 'ada') run.act('ada', 'wait-for-crew');
  if (run.awaited === ROOK) run.act(ROOK, 'wait');
  return run.act(WREN, 'wait', undefined, ...faces);
}

describe('the crew', () => {
  test('rolls its dice against 4, and has 2 unless given', () => {
    const run = heist();
    expect(run.act(ROOK, 'assist', 'ada/sneak', 3, 4, 9).rolls[0]).toMatchObject({
      verdict: '2 successes',
      typed: true,
    });
    expect(run.act(WREN, 'assist', 'ada/sneak', 1, 1).rolls[0].sum).toBe('Stealth 2: 2 dice against 4');
  });

  test.each([
    ['easy', 3],
    ['average', 4],
    ['hard', 5],
    ['very hard', 6],
  ])('a task that is %s takes one success against %i', (difficulty, target) => {
    const run = heist({ tasks: [{ name: 'Creep', skill: 'sneak', difficulty }] });
    expect(run.offered(ROOK, 'task')[0].odds.probability).toBeCloseTo(1 - ((target - 1) / 6) ** 3, 10);
    expect(run.act(ROOK, 'task', 'creep', 1, 1, target).holds({ done: 'creep' })).toBe(true);
  });
});

describe('an assist', () => {
  test.each([
    [1, 6],
    [2, 7],
    [3, 7],
    [4, 8],
    [6, 8],
  ])('of %i successes makes a test of 6 dice one of %i, at the same target number', (successes, dice) => {
    const run = assist(heist(), successes).act('ada', 'deception', 'lab', versus(1, dice));
    expect(run.rolls[0].sum).toBe(`Decking 6: ${dice} dice against 3`);
  });

  test('adds to another, up to two dice', () => {
    const helped = (successes) => assist(heist().act(WREN, 'assist', 'ada/talk', hits(2, 2)), successes);
    expect([2, 4].map((successes) => helped(successes).state.helps[0].value)).toEqual([2, 2]);
  });

  test('lasts through initiative, and for one test', () => {
    const run = endTurn(assist(heist(), 2));
    expect(run.act('ada', 'deception', 'lab', versus(1, 7)).modifiers()[ASSIST]).toBe(1);
    expect(run.act('ada', 'search', 'lab', versus(0, 5)).modifiers()).toEqual({});
  });
});

describe('the alarm', () => {
  test("goes up to the host's next step, and is on from the first", () => {
    const run = heist().act('ada', 'deception', 'lab', versus(3, 6, 2));
    expect([tally(run), run.holds({ alarm: true })]).toEqual([2, false]);
    expect([tally(run.happen({ alarm: 'up' })), run.holds({ alarm: true })]).toEqual([10, true]);
    expect(tally(run.happen({ alarm: 'up' }))).toBe(20);
  });

  test('has its step taken as the turn ends', () => {
    const run = heist().happen({ alarm: 'up' });
    expect(icNames(run)).toEqual([]);
    expect(icNames(endTurn(run))).toEqual(['Scanning IC']);
  });

  test('goes down to the step before, and does not take a spent step again', () => {
    const run = heist().happen({ alarm: 'up' }, { alarm: 'up' }, { alarm: 'down' });
    expect([tally(run), icNames(endTurn(run))]).toEqual([10, ['Scanning IC']]);
    expect(run.happen({ alarm: 'down' }).holds({ alarm: false })).toBe(true);
    expect(icNames(endTurn(run.happen({ alarm: 'up' })))).toEqual(['Scanning IC']);
  });

  test('can shut a host down, and the decker throws their own dice against the dumpshock', () => {
    const run = endTurn(inside({ host: { steps: [{ at: 9, shutdown: true }] } }).happen({ alarm: 'up' }), hits(4, 4));
    expect(run.rolls).toMatchObject([{ typed: true }]);
    expect(run.state.hackers[0].exit.how).toBe('was dumped by a shutdown');
  });

  test('tells nobody a tally that has not been analyzed, nor whether there is one', () => {
    const run = inside({ host: { known: [] } });
    for (const alarm of ['down', 'up', 'down'])
      for (const seat of ['ada', ROOK]) expect(run.happen({ alarm }).said(seat)).toEqual([`The alarm goes ${alarm}.`]);
  });

  test('is that of the host named', () => {
    const run = inside({ beyond: [SAFE] }).happen({ alarm: 'up', at: 'Safe' });
    expect(run.state.hosts.map((host) => host.tally)).toEqual([0, 10]);
  });
});

describe('a defender', () => {
  const withSysop = (given = {}) => inside(given).happen({ defender: 'Ms Vane', at: 'Lab' });
  /** It is turn 2, Ada has a lock on Ms Vane, and the first pass. */
  const lockedOn = () => endTurn(withSysop().act('ada', 'scan', undefined, hits(2, 5)), 6);

  test.each([
    ['scanning', 'Scanning IC', 'scanning'],
    ['Attack IC', 'Attack IC', 'attack'],
    ['Ms Vane', 'Ms Vane', 'sysop'],
  ])('called "%s" starts on its host, unknown to the players', (defender, name, kind) => {
    const run = inside().happen({ defender, at: 'Lab' });
    expect(run.state.ic).toMatchObject([{ name, kind, host: 'lab', skill: 4 }]);
    expect([run.said('ada'), run.said(ROOK)]).toEqual([[], []]);
  });

  test('who is a person takes no hardware slot', () => {
    const run = heist({ host: { slots: 1 } }).happen({ defender: 'Ms Vane', at: 'Lab' }, { alarm: 'up' });
    expect(icNames(endTurn(run))).toEqual(['Ms Vane', 'Scanning IC']);
  });

  test.each([
    [0, []],
    [1, []],
    [2, ['lab/ms-vane']],
  ])('with %i Scan successes on it, the crew can distract %j', (successes, people) => {
    const run = inside().happen({ defender: 'attack', at: 'Lab' }, { defender: 'Ms Vane', at: 'Lab' });
    run.act('ada', 'scan', undefined, hits(successes, 5));
    expect(run.offered(ROOK, 'distract').map(({ move }) => move.target)).toEqual(people);
  });

  test('who is distracted has two dice fewer on their next test, and on no other', () => {
    const run = lockedOn().act(ROOK, 'distract', 'lab/ms-vane', hits(1, 6));
    run.state.hackers[0].preferences.pace = 'ask';
    run.act('ada', 'attack', 'contact-1/blade', hits(1, 6), hits(0, 2), hits(4, 4));
    expect([run.modifiers(1), run.modifiers(2)]).toEqual([{ 'Ms Vane distracted dice': -2 }, {}]);
    expect(run.state.helps).toEqual([]);
  });

  test('who is a person attacks, and an assist helps the defense but not Bod as well', () => {
    const run = assist(lockedOn(), 2);
    run.state.hosts[0].scans = [{ icon: 'ada', successes: 2 }];
    run.act('ada', 'hold', undefined, hits(1, 4), hits(0, 7), hits(2, 3), hits(0, 4), hits(0, 6));
    expect([run.modifiers(1)[ASSIST], run.modifiers(2)[ASSIST]]).toEqual([1, undefined]);
  });
});

describe('ways in', () => {
  const deeds = (effect, more = {}) => ({
    beyond: [SAFE],
    tasks: [{ name: 'Tap', success: [effect] }],
    objectives: [{ do: 'download', target: 'Deeds' }],
    ...more,
  });

  test('an entry opens a host that had none, and the autopilot waits for it', () => {
    const run = heist(deeds({ entry: 'Safe' }));
    expect([run.advice('ada'), run.advice(ROOK)]).toEqual(['wait-for-crew', 'task tap']);
    expect(run.act(ROOK, 'task', 'tap').advice('ada')).toBe('deception safe');
  });

  test('an entry serves a wireless decker who was out of range', () => {
    const run = heist(deeds({ entry: 'Safe' }, { hacker: { link: 'wireless', inRange: false } }));
    expect(run.act(ROOK, 'task', 'tap').advice('ada')).toBe('deception safe');
  });

  test('a decker who comes from a campaign gets no cable that would skip the crew', () => {
    const scenario = scenarioFor(shadowrun, setting(deeds({ entry: 'Lab' }, { hacker: { link: 'wireless' } })));
    expect(shadowrun.campaign.prepare(scenario).hackers[0].link).toBe('wireless');
  });

  test('a link leads on from a host that the decker has been in', () => {
    const run = inside(deeds({ link: ['Lab', 'Safe'] })).act(ROOK, 'task', 'tap');
    expect(run.advice('ada')).toBe('deception safe');
  });

  test('a host is entered once its SAN is passed', () => {
    const run = heist({ host: { deception: 2 } }).act('ada', 'deception', 'lab', versus(1, 6), versus(0, 6));
    expect(run.holds({ entered: 'lab' })).toBe(false);
    expect(endTurn(run, versus(1, 6)).holds({ entered: 'lab' })).toBe(true);
  });

  test('a file that is revealed needs no Browse, and is read once its download ends', () => {
    const run = inside({ hacker: { deck: { ...DECKER.deck, io: 250 } } }).happen({ reveal: 'Plans' });
    expect(run.advice('ada')).toBe('download plans');
    expect(run.act('ada', 'download', 'plans', versus(1, 5)).holds({ read: 'plans' })).toBe(false);
    expect(endTurn(run).holds({ read: 'plans' })).toBe(true);
  });
});

test('a granted modifier is dice, and waits for the action that it names', () => {
  const run = inside().happen({ modifier: { label: 'Index', value: 2, actions: ['browse'] } });
  run.state.hackers[0].preferences.pace = 'ask';
  endTurn(run.act('ada', 'search', 'lab', versus(0, 5)));
  expect(run.act('ada', 'browse', 'lab', versus(0, 7)).modifiers()).toEqual({ 'Index dice': 2 });
});

test('a beat that waits for a trace is warned of', () => {
  const beats = [{ name: 'Raid', when: { any: [{ located: true }, { round: 9 }] }, then: [{ alarm: 'up' }] }];
  expect(review(shadowrun, scenarioFor(shadowrun, setting({ beats })))).toContainEqual(
    expect.objectContaining({ path: ['beats', 0, 'when'], message: expect.stringContaining('no trace') }),
  );
});

describe("a decker's task", () => {
  const tasks = [{ name: 'Forge', by: 'hacker', at: 'Lab', skill: 'programming', difficulty: 'hard' }];
  const objectives = [{ do: 'finish', target: 'Forge' }];

  test('is a complex operation inside its host, which feeds the tally', () => {
    expect(heist({ tasks }).offered('ada', 'task')).toEqual([]);
    const run = inside({ tasks }).act('ada', 'task', 'forge', versus(2, 4, 1));
    expect(run.rolls[0].sum).toBe('Programming 4: 4 dice against 5');
    expect([run.holds({ done: 'forge' }), tally(run), run.awaited]).toEqual([true, 1, ROOK]);
  });

  test('is one that the autopilot goes to and does', () => {
    expect(heist({ tasks, objectives }).advice('ada')).toBe('deception lab');
    expect(inside({ tasks, objectives }).advice('ada')).toBe('task forge');
  });

  test('is worth finishing a pass for', () => {
    const run = endTurn(inside({ tasks, objectives })).act('ada', 'unload', 'blade');
    expect(run.advice('ada')).toBe('finish-pass');
  });
});

describe('waiting', () => {
  const searching = (given = {}) => inside(given).act('ada', 'search', 'lab', versus(1, 5));

  test('for the crew gives up the rest of one turn, in one decision', () => {
    const run = heist().act('ada', 'wait-for-crew');
    expect([run.awaited, run.said()]).toEqual([ROOK, ['Ada waits for the crew.']]);
    expect([endTurn(run).state.round, run.awaited]).toEqual([2, 'ada']);
  });

  test('for the crew is not offered without one', () => {
    expect(heist({ crew: [] }).offered('ada', 'wait-for-crew')).toEqual([]);
  });

  test('for a task skips no turn of the crew', () => {
    expect([endTurn(searching()).state.round, endTurn(searching()).awaited]).toEqual([2, ROOK]);
  });

  test('for a task ends when the crew finishes one of its own', () => {
    const run = searching({ tasks: [{ name: 'Tap' }] }).act(ROOK, 'task', 'tap');
    expect(endTurn(run).awaited).toBe('ada');
  });

  test('for a task ends when the crew is held up at a door', () => {
    const places = [{ name: 'Street' }, { name: 'Hall', from: ['Street'], barredBy: 'Door' }];
    expect(endTurn(searching({ places }).act(ROOK, 'wait-for-way', 'hall')).awaited).toBe('ada');
  });
});
