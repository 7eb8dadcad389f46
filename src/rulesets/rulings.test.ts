import { describe, expect, test } from 'vitest';
import { LIMITS } from '../model/limits.js';
import { logOf } from '../run/history.js';
import { openRun, saveRun } from '../run/saved-run.js';
import { startRun } from '../run/step.js';
import { applyCommand } from '../table/commands.js';
import { viewOf } from '../views/seat-view.js';
import { RULE_SETS } from './index.js';
import { savage } from './savage/index.js';
import { scenarioFor } from './testing/rehearsal.js';

const ROOK = 'crew:rook';
const ADA = 'hacker:ada';

function started(rules, fields = {}, realDice = []) {
  const nodes = [{ name: 'Gate', devices: [{ name: 'Hatch', kind: 'door' }] }];
  const [stock] = scenarioFor(rules, { nodes }).hackers;
  const scenario = scenarioFor(rules, {
    nodes,
    hackers: [{ ...stock, id: 'ada', name: 'Ada' }],
    crew: [{ name: 'Rook' }],
    places: [{ name: 'Street' }, { name: 'Yard', from: ['Street'] }],
    ...fields,
  });
  return startRun(rules, scenario, 'rulings', realDice, [ROOK]);
}

const act = (run, seat, action, more = {}) =>
  applyCommand(run, { type: 'act', actor: seat.replace('hacker:', ''), action, ...more });
const propose = (run, seat, words = 'Climb the wall') => act(run, seat, 'something-else', { words });
const optionsIn = (run) => viewOf(run, 'gm').prompt.options.map(({ id }) => id);
const offered = (run, seat, action) => viewOf(run, seat).actions.find(({ move }) => move.action === action);
const heard = (run, seat) => logOf(run.history, seat).map(({ text }) => text);
const reopened = (run) => openRun(run.rules, JSON.parse(JSON.stringify(saveRun(run))));

/** `first` stands for the first option, whatever the game calls it. */
function answer(run, ...options) {
  const choose = (from, option) =>
    applyCommand(from, { type: 'choose', option: option === 'first' ? optionsIn(from)[0] : option });
  return options.reduce(choose, run);
}

describe.each(RULE_SETS.filter(({ heist }) => heist))('$id', (rules) => {
  const { difficulties, own } = rules.heist.improvising;

  test("the crew is offered its five skills, and sees an assist's odds for an average idea", () => {
    const asked = propose(started(rules), ROOK);
    expect(optionsIn(asked)).toEqual(['sneak', 'talk', 'force', 'tinker', 'notice', 'no-roll', 'no']);
    const ruled = answer(asked, 'sneak', '1', '1');
    expect(offered(ruled, ROOK, 'try-idea').odds).toEqual(offered(ruled, ROOK, 'assist').odds);
  });

  describe.each([ROOK, ADA])('for %s', (seat) => {
    const ruled = (...answers) => answer(propose(started(rules), seat), ...answers);
    const chance = (run, action = 'try-idea') => offered(run, seat, action).odds.probability;

    test('"no" leaves nothing to try, and costs nothing', () => {
      expect(viewOf(ruled('no'), seat).actions).toEqual(viewOf(started(rules), seat).actions);
    });

    test('"yes, no roll" can happen at once, and leaves the player their action', () => {
      const run = ruled('no-roll', '0');
      expect(heard(run, seat).at(-1)).toMatch(/pulls it off: “Climb the wall”/);
      expect(viewOf(run, seat).actions).toEqual(viewOf(started(rules), seat).actions);
    });

    test('"yes, no roll" can take time, and then throws no dice', () => {
      const run = ruled('no-roll', '1');
      expect(offered(run, seat, 'try-idea')).toMatchObject({
        odds: undefined,
        cost: expect.stringContaining('No roll'),
      });
      const [line] = logOf(act(run, seat, 'try-idea', { target: 'idea' }).history, seat, run.history.length);
      expect(line.text).toMatch(/pulls it off/);
    });

    test("each of the GM's own numbers is no easier than the one before, and the last is harder than the first", () => {
      const chances = own.numbers.map((number) => chance(ruled('first', 'own', String(number), '1')));
      expect(chances).toEqual(chances.toSorted((one, other) => other - one));
      expect(chances.at(-1)).toBeLessThan(chances[0]);
    });

    test('a ruling that is kept as a task has the same odds, also after saving', () => {
      const rulings = [...difficulties.map((_, place) => [String(place)]), ['own', String(own.numbers[3])]];
      for (const difficulty of rulings) {
        const kept = reopened(ruled('first', ...difficulty, 'keep', '1'));
        expect(chance(kept, 'task'), difficulty.join()).toBe(chance(ruled('first', ...difficulty, '1')));
        expect(offered(kept, seat, 'try-idea')).toBeUndefined();
      }
    });
  });
});

describe('in Savage Worlds', () => {
  const withDice = (fields) => started(savage, fields, [ROOK]);
  const tried = (run, faces, action = 'try-idea', target = 'idea') =>
    applyCommand(act(run, ROOK, action, { target }), { type: 'roll', faces });

  test("the GM's own target number is the one that the roll is made against", () => {
    const run = answer(propose(withDice(), ROOK), 'force', 'own', '6', '1');
    // A d4 misses 6 on 13 of 16, and the Wild Die on 5 of 6.
    expect(offered(run, ROOK, 'try-idea').odds.exact).toBe('31/96');
    expect(heard(tried(run, [3, 5]), ADA).at(-1)).toMatch(/5 against 6.*Failure/);
  });

  test("a crew member's idea takes their round, and a Critical Failure raises the alarm", () => {
    const run = tried(answer(propose(withDice(), ROOK), 'force', '1', '1'), [1, 1]);
    expect([run.history.entry.state.alarms, viewOf(run, ROOK).actions]).toEqual([['gate'], []]);
  });

  test('a kept task is where it was thought of, and stays on offer after a failure', () => {
    const kept = answer(propose(withDice(), ROOK), 'force', '2', 'keep', '1');
    expect(kept.scenario.tasks).toMatchObject([
      { name: 'Climb the wall', by: 'crew', at: 'street', difficulty: 'hard' },
    ]);
    const nextRound = act(tried(kept, [2, 2], 'task', 'climb-the-wall'), ADA, 'wait');
    expect(offered(nextRound, ROOK, 'task').target).toBe('Climb the wall');
  });

  test('one undo takes back the keeping of a task', () => {
    const asked = answer(propose(started(savage), ROOK), 'no-roll', 'keep');
    expect(applyCommand(answer(asked, '2'), { type: 'undo' }).scenario.tasks).toEqual([]);
  });

  test("a hacker's idea can be kept in a scenario that is no heist", () => {
    const run = answer(propose(started(savage, { crew: [], places: [] }), ADA), 'no-roll', 'keep', '2');
    expect(offered(run, ADA, 'task')).toMatchObject({ target: 'Climb the wall', cost: '2 rounds' });
  });

  test.each([
    ['Dig', 'Dig 2'],
    ['?!', 'Idea ?!'],
    ['Tunnel under '.repeat(12), `${'Tunnel under '.repeat(5).trim()}…`],
  ])('an idea worded “%s” is kept under a name that a task can have', (words, name) => {
    const run = answer(propose(started(savage, { tasks: [{ name: 'Dig' }] }), ROOK, words), 'no-roll', 'keep', '1');
    expect(run.scenario.tasks[1].name).toBe(name);
  });

  test('past the limit on tasks, the idea can still be tried once', () => {
    const tasks = Array.from({ length: LIMITS.tasks }, (_, place) => ({ name: `Task ${place}` }));
    const run = answer(propose(started(savage, { tasks }), ROOK), 'no-roll', 'keep', '1');
    expect(heard(run, 'gm').at(-1)).toContain('can hold no more tasks');
    expect(offered(run, ROOK, 'try-idea')).toBeDefined();
  });

  test('a task whose number the game lacks is refused with those that it has', () => {
    expect(() => started(savage, { tasks: [{ name: 'Dig', skill: 'force', targetNumber: 40 }] })).toThrow(
      'this game has no target number of 40; make it 2, 3,',
    );
  });
});
