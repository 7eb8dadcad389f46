import { describe, expect, test } from 'vitest';
import { planOf, tripsIn } from '../../heist/autopilot/plan.js';
import { HeistRehearsal } from '../testing/heist-rehearsal.js';
import { CREW } from './crew.js';
import { starwars } from './index.js';
import { review } from './review.js';
import {
  ADA,
  against,
  BO,
  FAIL,
  fields,
  lettersOf,
  networkWith,
  pool,
  slice,
  status,
  tick,
  viFails,
  viPasses,
  wait,
} from './testing/runs.js';

const UP = { alarm: 'up' };
const DOWN = { alarm: 'down' };
const FOR_THE_LIST = { objectives: [{ do: 'acquire', target: 'List' }] };

/** Each rolls a Proficiency and an Ability die. */
const TRAINED = ['Rook', 'Wren'].map((name) => ({ name, skills: { talk: '2/1' } }));

function outside(setting = {}) {
  return new HeistRehearsal(starwars, fields({ crew: TRAINED, ...setting }));
}

function inside(setting = {}) {
  const run = outside(setting);
  return slice(run, `decrypt ${run.scenario.hackers[0].terminal}`);
}

function crew(run, member, move, faces) {
  return run.crew(member, move, faces.split(' '));
}

describe("a crew member's skill", () => {
  test.each([
    [{ characteristic: 3, ranks: 2 }, '3/2'],
    [{ ranks: 1 }, '2/1'],
    [' 4 / 1 ', '4/1'],
    [3, '3/0'],
    ['3', '3/0'],
  ])('given as %j is written %s, which reads back the same', (given, written) => {
    const level = CREW.level.parse(given);
    expect([CREW.written(level), CREW.level.parse(written)]).toEqual([written, level]);
  });

  test.each([
    ['d8', 'cannot be "d8"; make it a characteristic and ranks, such as 3/2'],
    ['9/1', 'cannot be 9; make it a whole number from 1 to 7'],
  ])('cannot be %s', (given, message) => {
    expect(CREW.level.safeParse(given).error.issues.map((issue) => issue.message)).toEqual([message]);
  });

  test.each([
    ['easy', 'YYGP'],
    ['average', 'YYGPP'],
    ['hard', 'YYGPPP'],
    ['very hard', 'YYGPPPP'],
  ])('of 3/2 rolls a task that is %s as %s', (difficulty, dice) => {
    const members = [{ name: 'Rook', skills: { force: { characteristic: 3, ranks: 2 } } }];
    const run = outside({ crew: members, tasks: [{ name: 'Lift', skill: 'force', difficulty }] });
    expect(lettersOf(run.offeredTo('rook')['task lift'].odds.pool)).toBe(dice);
  });

  test('is two Ability dice if left out, and a failure with it adds no Intrusion Point', () => {
    const run = outside();
    expect(lettersOf(run.offeredTo('rook')['keep-watch'].odds.pool)).toBe('GGPP');
    expect(crew(run, 'rook', 'keep-watch', '- - tt ff').state.points).toBe(0);
  });

  test('meets one upgrade during any alert, and its odds then show the Despair', () => {
    const members = [{ name: 'Rook', skills: { notice: 1 } }];
    const tasks = [{ name: 'Look', skill: 'notice', difficulty: 'easy' }];
    const { odds } = outside({ crew: members, tasks, highestAlert: 'black' }).bring(UP, UP).offeredTo('rook')[
      'task look'
    ];
    expect(lettersOf(odds.pool)).toBe('GR');
    // One success beats the 5 faces with no failure, and two beat 10. The Despair fails unless it meets two.
    expect(odds.outcomes.map(({ exact }) => exact)).toEqual(['25/96', '2/3', '7/96']);
  });
});

describe('an assist', () => {
  test.each([
    ['s - - -', '- - - -', 'YYGGBP'],
    ['- - - -', 'triumph - - -', 'YYGGBBP'],
    ['s - - -', 'triumph - - -', 'YYGGBBP'],
    ['s - - -', 's - - -', 'YYGGBBP'],
    ['s - f -', 'aa a - -', 'YYGGP'],
  ])('of %s and another of %s make the next check %s, and no later one', (first, second, dice) => {
    const run = crew(crew(outside(), 'rook', 'assist ada/talk', first), 'wren', 'assist ada/talk', second);
    expect(pool(run, 'decrypt till')).toBe(dice);
    expect(pool(slice(run, 'decrypt till'), 'acquire menu')).toBe('YYGGP');
  });

  test('with a Despair adds a Setback, whether or not it succeeds', () => {
    const run = crew(outside({ highestAlert: 'white' }).bring(UP), 'rook', 'assist ada/talk', 'ss - despair -');
    expect(pool(run, 'decrypt till')).toBe('YYGGBRS');
    expect(pool(slice(run, 'decrypt till', { vi: viFails(1) }), 'acquire menu')).toBe('YYGGR');
  });
});

describe('a rival slicer', () => {
  const rival = { highestAlert: 'white', vi: { name: 'Sorrel', intellect: 1, computers: 1 } };
  const blanks = (count) => Array(count).fill('-');

  test('can be distracted once an alert has shown them to a slicer, as a VI never can', () => {
    const isThere = (run) => 'distract @vi' in run.offeredTo('rook');
    const runs = [inside(rival), outside(rival).bring(UP), inside({ highestAlert: 'white' }).bring(UP)];
    expect(runs.map(isThere)).toEqual([false, false, false]);
    expect(isThere(inside(rival).bring(UP))).toBe(true);
  });

  test('who is distracted takes a Setback on one roll, against the first of two slicers', () => {
    const run = slice(
      inside({ ...rival, hackers: [ADA, BO].map((sheet) => ({ ...sheet, terminal: 'Till' })) }),
      'decrypt till',
    );
    wait(wait(crew(run.bring(UP), 'rook', 'distract @vi', 's - - -')), blanks(9));
    expect([run.modifiers(0), run.modifiers(1)]).toEqual([
      { 'Intrusion: upgrades': 1, 'Sorrel distracted: Setback': 1 },
      { 'Intrusion: upgrades': 1 },
    ]);
    expect(wait(wait(run), blanks(8)).modifiers()).toEqual({ 'Intrusion: upgrades': 1 });
  });

  test('raises the alarm when a distraction fails with a Despair, and at no other failure', () => {
    const run = inside(rival).bring(UP);
    expect(crew(run, 'rook', 'distract @vi', '- - ff tt').state.points).toBe(1);
    expect(crew(run, 'wren', 'distract @vi', '- - despair -').state.points).toBe(2);
  });

  test('is what a defender effect brings, fresh, and no weaker than the VI was', () => {
    const run = inside({ highestAlert: 'white', vi: { intellect: 4 } }).bring(UP);
    run.state.seized = 2;
    wait(run.bring({ defender: 'Sorrel', at: 'Office' }), blanks(6));
    expect(run.scenario.vi).toMatchObject({ intellect: 4, computers: 2 });
    expect(run.rolls[0].label).toBe('Sorrel · Counter-slice Ada');
  });
});

describe('the alarm', () => {
  test('moves by an Intrusion Point, with the alerts and measures that follow', () => {
    const run = outside({ highestAlert: 'black', measures: { white: 'A chime.' } });
    expect(run.bring(UP).said).toEqual([
      'The alarm raises the Intrusion Points to 1.',
      'The network goes to White Alert.',
      'A chime.',
    ]);
    expect(run.bring(DOWN, DOWN).said).toEqual(['The Intrusion Points fall to 0.', 'The network goes quiet.']);
  });

  test('is on during an alert, and not while a spoof hides it', () => {
    const run = inside({ highestAlert: 'black', houseRules: { pointsPerAlert: 2 } });
    expect([run.bring(UP).holds({ alarm: true }), run.bring(UP).holds({ alarm: true })]).toEqual([false, true]);
    expect(slice(run, 'spoof').holds({ alarm: true })).toBe(false);
  });
});

describe('an alert', () => {
  const hall = {
    highestAlert: 'black',
    places: [{ name: 'Street' }, { name: 'Hall', from: ['Street'], barredBy: 'Door' }],
    objectives: [{ do: 'reach', target: 'Hall' }],
  };

  test('is a condition from its own level up', () => {
    const run = outside(hall).bring(UP, UP);
    expect(['white', 'grey', 'blue', 'black', 'pursuit'].filter((alert) => run.holds({ alert }))).toEqual([
      'white',
      'grey',
    ]);
  });

  test("sets off a beat, so that blast doors close in the crew's way", () => {
    const beats = [{ name: 'Blast doors', when: { alert: 'Grey' }, then: [{ set: 'Door', to: 'sealed' }] }];
    const run = outside({ ...hall, beats }).bring({ set: 'Door', to: 'open' }, UP);
    const isOpen = () => run.offeredTo('rook')['go hall']?.closed === undefined && 'go hall' in run.offeredTo('rook');
    expect(isOpen()).toBe(true);
    run.bring(UP);
    expect(isOpen()).toBe(false);
  });

  test('that the game does not have is refused', () => {
    expect(() => outside({ beats: [{ name: 'Doors', when: { alert: 'blew' } }] })).toThrow('no alert is called "blew"');
  });

  /** Ada is located under Black Alert, and Seekers has two segments. */
  function pursued() {
    const clocks = [{ name: 'Seekers', segments: 2, ticks: 'round', needs: { alert: 'pursuit' } }];
    const beats = [
      { name: 'Found', when: { full: 'Seekers' }, then: [{ end: 'lost', text: 'The seekers find them.' }] },
    ];
    const run = inside({ ...hall, clocks, beats }).bring(UP, UP, UP, UP);
    run.hacker.trace = 3;
    return run;
  }

  test("of pursuit upgrades the crew's checks once more", () => {
    const run = crew(pursued(), 'rook', 'keep-watch', '- - - -');
    expect(run.modifiers()).toEqual({ 'Alert: upgrades': 1, 'Pursuit: upgrades': 1 });
  });

  test("of pursuit raises what the autopilot expects a crew's task to cost", () => {
    const job = { tasks: [{ name: 'Pick', skill: 'tinker' }], objectives: [{ do: 'finish', target: 'Pick' }] };
    const run = inside({ ...hall, ...job }).bring(UP, UP, UP, UP);
    const cost = () => tripsIn(planOf(starwars, run))[0].cost;
    const unpursued = cost();
    run.hacker.trace = 3;
    expect(cost()).toBeGreaterThan(unpursued);
  });

  test('of pursuit fills a clock, which goes on against the crew after the slicer has left', () => {
    const run = pursued().act('disconnect', { faces: viPasses(4), choices: ['follows'] });
    expect([run.state.round, run.debrief.reason]).toEqual([4, 'The seekers find them.']);
  });
});

describe('a way in', () => {
  const tapping = { ...FOR_THE_LIST, tasks: [{ name: 'Tap', success: [{ entry: 'Vault' }] }] };

  test('is decrypted at its own level, with no bridge, no uplink and no Intrusion Points', () => {
    const run = inside().bring({ entry: 'Vault' });
    expect([status(run, 'seize vault'), against(run, 'decrypt vault')]).toEqual(['absent', 'PPPPP']);
    expect(status(run, 'acquire list')).toBe('Decrypt Vault first, or tick it for the same check.');
    expect([slice(run, 'decrypt vault').state.points, status(run, 'acquire list')]).toEqual([0, 'open']);
  });

  test('opens the network to a slicer who never decrypted their own terminal', () => {
    const run = slice(outside().bring({ entry: 'Lobby' }), 'decrypt lobby');
    expect([status(run, 'seize barracks'), status(run, 'acquire menu')]).toEqual(['open', 'open']);
  });

  test('to a secret terminal gives away nothing of its level when ticked', () => {
    const run = inside({ nodes: networkWith('Barracks', { secret: true }) }).bring({ entry: 'Barracks' });
    expect(status(tick(run, 'decrypt barracks'), 'acquire plans')).not.toBe('open');
  });

  test('is waited for and then taken by the autopilot', () => {
    const run = outside({ ...tapping, destiny: { light: 0 } });
    expect(run.advice()).toEqual({ action: 'wait-for-crew' });
    expect(run.crew('rook', 'task tap').advice()).toEqual({ action: 'tick', target: 'decrypt/vault' });
  });

  test('is waited for behind a spoof, once there is an alert', () => {
    expect(
      inside({ ...tapping, highestAlert: 'black' })
        .bring(UP)
        .advice(),
    ).toEqual({ action: 'spoof' });
  });
});

describe('a link', () => {
  const cabled = () => inside({ ...FOR_THE_LIST, destiny: { light: 0 } }).bring({ link: ['Vault', 'Lobby'] });

  test('is a cable, along which a bridge from its held end reaches any level without an uplink', () => {
    const run = cabled();
    expect(status(run, 'seize vault')).toBe('A level 1 terminal bridges no higher than 2.');
    expect(slice(slice(run, 'seize lobby'), 'seize vault').state.points).toBe(4);
    expect(status(run, 'acquire list')).toBe('open');
  });

  test('is followed by the autopilot', () => {
    const run = cabled();
    expect(run.advice()).toEqual({ action: 'seize', target: 'lobby' });
    expect(slice(run, 'seize lobby').advice()).toEqual({ action: 'tick', target: 'seize/vault' });
  });

  test('brings an objective within reach, as a way in does', () => {
    const runs = [outside(FOR_THE_LIST), cabled(), outside(FOR_THE_LIST).bring({ entry: 'Vault' })];
    expect(runs.map(({ scenario }) => review(scenario).length)).toEqual([1, 0, 0]);
  });

  test('that a scenario writes as a cable has to end at a terminal', () => {
    expect(() => outside({ nodes: networkWith('Till', { cables: ['Volt'] }) })).toThrow('no terminal is called "volt"');
  });
});

test('a revealed terminal comes with what is in sight on it, and no more', () => {
  const run = inside({ at: 'Barracks', nodes: networkWith('Office', { hidden: true }) });
  expect(status(run, 'acquire plans')).toBe('absent');
  run.bring({ reveal: 'Office' });
  expect([status(run, 'acquire plans'), status(run, 'acquire diary')]).toEqual(['open', 'absent']);
});

test('a modifier is that many Boost dice, on the next of its actions', () => {
  const run = outside().bring({ modifier: { label: 'Cylinder', value: 2, actions: ['acquire'] } });
  expect(pool(slice(run, 'decrypt till'), 'acquire menu')).toBe('YYGGBBP');
  expect(pool(slice(run, 'acquire menu', FAIL), 'acquire menu')).toBe('YYGGR');
});

test('a terminal is entered once held, a file read once acquired, and a slicer located at the third trace', () => {
  const run = inside({ at: 'Lobby', highestAlert: 'white' });
  expect(run.holds({ entered: 'lobby', not: { any: [{ entered: 'till' }, { read: 'menu' }] } })).toBe(true);
  expect(slice(run, 'acquire menu').bring(UP).holds({ read: 'menu' })).toBe(true);
  expect([1, 2, 3].map(() => wait(run, viPasses(1)).holds({ located: true }))).toEqual([false, false, true]);
});

describe("a slicer's task", () => {
  const task = { name: 'Page', by: 'hacker', at: 'Lobby', skill: 'computers', difficulty: 'easy' };
  const paging = { tasks: [task], objectives: [{ do: 'finish', target: 'Page' }] };

  test('is open on a terminal that they hold or command, which the autopilot goes to seize', () => {
    const run = inside(paging);
    expect([status(run, 'task page'), run.advice()]).toEqual(['absent', { action: 'seize', target: 'lobby' }]);
    expect(slice(run, 'seize lobby').advice()).toEqual({ action: 'task', target: 'page' });
    expect(status(inside({ ...paging, at: 'Office' }), 'task page')).toBe('open');
  });

  test('adds an Intrusion Point if it fails', () => {
    const run = inside({ ...paging, at: 'Lobby' }).act('task', { target: 'page', faces: ['-', '-', '-', '-', '-'] });
    expect([run.state.points, run.state.done]).toEqual([1, []]);
  });
});

describe("a camera in the crew's way", () => {
  const places = [{ name: 'Street' }, { name: 'Hall', from: ['Street'], watchedBy: 'Eye' }];
  const watched = (eye, more) =>
    inside({
      nodes: networkWith('Till', { devices: [{ name: 'Eye', kind: 'camera', ...eye }] }),
      places,
      objectives: [{ do: 'reach', target: 'Hall' }],
      ...more,
    });

  test('is looped by a Seizure', () => {
    const run = watched();
    expect(run.advice()).toEqual({ action: 'seize', target: 'eye' });
    expect(slice(run, 'seize eye').offeredTo('rook')['go hall'].odds).toBeUndefined();
  });

  test('that is hidden is searched for alone, even in a rush', () => {
    const run = tick(watched({ hidden: true }, { deadline: 2 }), 'search till');
    expect(run.advice()).toEqual({ action: 'search', target: 'till' });
  });
});
