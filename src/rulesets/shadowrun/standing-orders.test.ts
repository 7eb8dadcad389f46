import { describe, expect, test } from 'vitest';
import { act, browsed, facing, hits, IC, inside, passes, versus } from './testing/runs.js';

function keepingGoing(run) {
  run.hacker.preferences.pace = 'keep-going';
  return run;
}

describe('a failed operation', () => {
  test('is tried three times in one decision, as its button says', () => {
    const run = keepingGoing(inside());
    expect(run.offered('search', 'lab').cost).toBe('full move · up to 10 turns · up to 3 tries');
    act(run, 'search', 'lab', versus(0, 5), versus(0, 5), versus(0, 5));
    expect(run.said.filter((text) => text === 'Lab holds Ada off.')).toHaveLength(3);
  });

  test('is not repeated once it has worked', () => {
    const run = act(keepingGoing(browsed()), 'control', 'door', versus(0, 6), versus(1, 6));
    expect([run.said.at(-1), run.hacker.order]).toEqual(['Door is now open.', undefined]);
  });

  test('is not repeated with IC in sight', () => {
    const run = keepingGoing(facing());
    expect(run.offered('search', 'lab').cost).toBe('full move · up to 10 turns');
    expect(act(run, 'search', 'lab', versus(0, 5)).hacker.order).toBeUndefined();
  });
});

describe('the simple action left after a Control', () => {
  const isLeft = (run) => act(run, 'control', 'door', versus(1, 6)).state.halfSpent === 'ada';
  const needingSearch = () => {
    const run = browsed();
    run.hacker.known.assets = ['door'];
    return run;
  };

  test('is given up when nothing calls for it, unless the player asks for every pass', () => {
    expect([isLeft(keepingGoing(needingSearch())), isLeft(needingSearch())]).toEqual([false, true]);
  });

  test('is kept for an objective at hand', () => {
    expect(isLeft(keepingGoing(browsed()))).toBe(true);
  });
});

describe('an attack', () => {
  const miss = [hits(0, 6), hits(0, 3)];
  const deadly = [hits(6, 6), hits(0, 3), hits(0, 4)];
  const fighting = () => passes(keepingGoing(facing()), 'ada', IC, 'ada', 'ada');

  test('goes on through misses on both sides, until the foe crashes', () => {
    const itMisses = [hits(0, 3), hits(0, 6)];
    const run = act(fighting(), 'attack', 'contact-1/blade', ...miss, ...miss, ...itMisses, ...itMisses, ...deadly);
    expect(run.said).toContain('Hound crashes.');
  });

  test('stops when the decker is hurt', () => {
    const itHits = [hits(1, 3), hits(0, 6), hits(0, 3)];
    const run = act(fighting(), 'attack', 'contact-1/blade', ...miss, ...miss, ...itHits, hits(0, 3), hits(0, 6));
    expect([run.hacker.icon.boxes, run.hacker.order]).toEqual([3, undefined]);
  });
});

describe('the wait for an Edit, when IC attacks and misses,', () => {
  const goesOn = (turns) => {
    const run = keepingGoing(facing({ host: { baseTimes: { edit: turns } } }));
    run.hacker.contacts = [];
    const twoMisses = [hits(0, 3), hits(0, 6), hits(0, 3), hits(0, 6)];
    run.state.passes = ['ada', IC, 'ada'];
    const initiatives = turns === 1 ? [6, 1, 1] : [];
    return act(run, 'edit', 'plans', versus(1, 4), ...twoMisses, initiatives).state.round > 1;
  };

  test('stops for a foe that is news', () => {
    expect(goesOn(2)).toBe(false);
  });

  test('goes on if the Edit ends with this turn', () => {
    expect(goesOn(1)).toBe(true);
  });
});

test('a Scan for a suspected icon goes on until there is a lock', () => {
  const run = keepingGoing(facing());
  run.hacker.contacts[0].successes = 1;
  expect(act(run, 'scan', undefined, hits(0, 5), hits(1, 5)).said.at(-1)).toBe('Hound is here.');
});
