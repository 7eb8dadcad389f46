import { describe, expect, test } from 'vitest';
import { worldOf } from '../../run/run.js';
import { applyCommand } from '../../table/commands.js';
import {
  ADA,
  act,
  attacked,
  browsed,
  DECK,
  deceive,
  endTurn,
  facing,
  fresh,
  hits,
  IC,
  inside,
  live,
  meters,
  outside,
  passes,
  sums,
  versus,
} from './testing/runs.js';

const BO = { ...ADA, name: 'Bo' };

function preferring(run, preferences, pool = 0) {
  Object.assign(run.hacker.preferences, preferences);
  run.hacker.icon.pool = pool;
  return run;
}

const eager = (run) => preferring(run, { pace: 'keep-going' });

describe('initiative', () => {
  test('runs from high to low, and those still above 0 after losing 10 go again', () => {
    const run = fresh({ hackers: [ADA, { ...BO, reaction: 15 }, { ...ADA, name: 'Cy', reaction: 5 }] }, [6, 6, 6]);
    expect(run.state.passes).toEqual(['bo', 'cy', 'ada', 'bo', 'cy', 'bo']);
  });

  test('goes to the decker on a tie with IC', () => {
    expect(endTurn(facing(), [1], [1, 1]).state.passes).toEqual(['ada', IC]);
  });

  test('is lowered by damage, but never to no pass at all', () => {
    const run = outside({ hacker: { reaction: 1 } });
    run.hacker.icon.boxes = 6;
    expect(endTurn(run, [1]).modifiers()).toEqual({ Reaction: 1, Damage: -3 });
    expect(meters(run).Moves).toBe(1);
  });

  test('is fixed for the turn, whatever reality one switches to', () => {
    const run = fresh({ hacker: { deck: { ...DECK, responseIncrease: 1 } } }, [6, 6]);
    expect(meters(act(run, 'switch', 'er')).Moves).toBe(2);
  });

  test('is rolled by the table, even for a player with real dice, while they know of no foe', () => {
    expect(live({}, ['ada']).history.entry.paused).toBeUndefined();
  });

  test('a pass is two simple actions or one complex', () => {
    const run = act(passes(browsed(), 'ada', 'ada'), 'control', 'door', versus(0, 6));
    expect(run.offered('search', 'lab').closed).toContain('complex action');
    expect(meters(run).Moves).toBe(2);
    expect(meters(act(run, 'control', 'door', versus(0, 6))).Moves).toBe(1);
  });
});

describe('the Hacking Pool', () => {
  test('is a third of Intelligence + MPCP, rounded down, and refills each turn', () => {
    expect(meters(endTurn(outside({ hacker: { intelligence: 5 } }), [1]))['Spare dice']).toBe(3);
  });

  test('gives one test no more than its own dice', () => {
    const run = act(preferring(inside(), { pool: 'all' }, 9), 'edit', 'lab', versus(0, 8));
    expect(run.modifiers()).toEqual({ 'Hacking Pool dice': 4 });
    expect(meters(run)['Spare dice']).toBe(5);
  });

  test("is by default spread over the turn's passes", () => {
    const run = passes(preferring(outside(), {}, 4), 'ada', 'ada');
    expect(act(run, 'deception', 'lab', versus(0, 8)).modifiers()).toEqual({ 'Hacking Pool dice': 2 });
  });

  test('is by default half saved once a foe is sensed', () => {
    const run = passes(preferring(facing(), {}, 4), 'ada');
    expect(meters(act(run, 'control', 'door', versus(0, 8)))['Spare dice']).toBe(2);
  });

  test('can be kept for defense, where it helps Decking and then Bod', () => {
    const run = act(preferring(facing(), { pool: 'defense' }, 8), 'control', 'door', versus(0, 6));
    attacked(run, hits(1, 3), hits(0, 12), hits(0, 5));
    expect([run.modifiers(1), run.modifiers(2)]).toEqual([{ 'Hacking Pool dice': 6 }, { 'Hacking Pool dice': 2 }]);
  });

  test('can be asked about each time', () => {
    const run = preferring(inside(), { pool: 'ask' }, 4).act('scan', { choices: ['3'], faces: hits(0, 8) });
    expect(meters(run)['Spare dice']).toBe(1);
  });
});

describe('keeping going', () => {
  test('rolls Deception until the decker is in', () => {
    const run = act(eager(outside()), 'deception', 'lab', versus(4, 6), versus(0, 6), versus(6, 6));
    expect(run.said.at(-1)).toBe('Ada is inside Lab.');
  });

  test('is the default, and is one decision and one undo', () => {
    const before = live({ host: { deception: 15 } });
    const after = applyCommand(before, { type: 'act', action: 'deception', target: 'lab' });
    expect(worldOf(after).state.round).toBeGreaterThan(2);
    expect(worldOf(after).state.hackers[0].known.explored).toEqual(['lab']);
    expect(worldOf(applyCommand(after, { type: 'undo' })).state).toEqual(worldOf(before).state);
  });

  test('stops when the decker is attacked', () => {
    const run = passes(eager(facing()), 'ada', IC, 'ada', 'ada');
    act(run, 'validation', 'lab', versus(1, 6), hits(0, 9), hits(0, 9));
    expect([run.actor, meters(run).Moves]).toEqual(['ada', 2]);
  });

  test('does not stop for IC that the decker cannot see, which would give it away', () => {
    const run = eager(outside({ host: { steps: [{ at: 1, ic: 'attack' }] } }));
    act(run, 'deception', 'lab', versus(6, 6, 1), versus(5, 6));
    expect(run.said).toEqual(expect.arrayContaining(['Lab starts Attack IC.', 'Ada is inside Lab.']));
  });

  test('stops when a teammate does an objective', () => {
    const run = eager(outside({ hackers: [ADA, BO], objectives: [{ do: 'deception', target: 'Lab' }] }));
    run.state.hackers[1].sans = [{ host: 'lab', successes: 9 }];
    deceive(passes(run, 'ada', 'bo', 'ada', 'ada'), 1);
    expect(deceive(run, 1).actor).toBe('ada');
  });

  test('stops after twelve rolls', () => {
    const run = act(eager(outside()), 'deception', 'lab', ...Array(12).fill(versus(0, 6)));
    expect(meters(run).Moves).toBe(8);
  });
});

describe('waiting', () => {
  test('follows by itself on starting a task, and skips to its end', () => {
    const run = act(passes(eager(inside()), 'ada', 'ada'), 'search', 'lab', versus(2, 5), [1, 1, 1, 1, 1]);
    expect(run.state.round).toBe(6);
    expect(run.said.at(-1)).toContain('and finds Door');
  });

  test('does not follow by itself with a foe in sight', () => {
    const run = act(eager(facing()), 'download', 'plans', versus(1, 5));
    expect(run.offered('attack', 'contact-1/blade').closed).toBeUndefined();
  });

  test('stops for an attack, and the task goes on', () => {
    const run = act(facing(), 'search', 'lab', versus(1, 5));
    act(passes(run, 'ada', 'ada', IC, 'ada'), 'wait', undefined, hits(0, 9), hits(0, 9));
    expect([run.state.round, run.hacker.tasks.length]).toEqual([1, 1]);
  });
});

describe('a standing modifier', () => {
  const modifiers = (value, actions) => [{ label: 'Edge', value, actions }];

  test('on a decker adds dice', () => {
    const run = act(outside({ hacker: { modifiers: modifiers(2) } }), 'deception', 'lab', versus(0, 8));
    expect(sums(run)[0]).toBe('Decking 6: 8 dice against 3');
  });

  test("on a host moves the intruder's target number, a penalty upward", () => {
    expect(sums(deceive(outside({ host: { modifiers: modifiers(-2) } }), 0))[0]).toBe('Decking 6: 6 dice against 5');
  });

  test('changes initiative only by naming it', () => {
    expect(fresh({ hacker: { modifiers: modifiers(2) } }).modifiers()).toEqual({ Reaction: 4 });
    expect(fresh({ hacker: { modifiers: modifiers(2, ['initiative']) } }).modifiers()).toEqual({
      Reaction: 4,
      Edge: 2,
    });
  });
});
