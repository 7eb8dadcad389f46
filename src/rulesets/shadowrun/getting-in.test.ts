import { describe, expect, test } from 'vitest';
import {
  ADA,
  act,
  browsed,
  deceive,
  hits,
  inside,
  LAB,
  outside,
  passes,
  sums,
  targets,
  versus,
} from './testing/runs.js';

const progress = (run) => run.offered('validation', 'lab').cost;
const validate = (run, successes) => act(run, 'validation', 'lab', versus(successes, 6));
const isIn = (run) => targets(run, 'search').length > 0;
const LINKED = {
  nodes: [
    { ...LAB, links: ['Core'] },
    { name: 'Core', security: 4, deception: 3 },
  ],
};

describe('a SAN', () => {
  test.each(['deception', 'validation'])(
    '%s is a complex action: Decking against Access, resisted against Masking',
    (action) => {
      const run = outside();
      expect(run.offered(action, 'lab').cost).toMatch(/^full move/);
      act(run, action, 'lab', versus(1, 6));
      expect(sums(run)).toEqual(['Decking 6: 6 dice against 3', 'Security 4: 4 dice against 6']);
    },
  );

  test('Deception gets in, with no credentials, once net successes add up to ten', () => {
    const run = deceive(deceive(outside(), 6, 1), 6, 2);
    expect(isIn(run)).toBe(false);
    expect(isIn(deceive(run, 1))).toBe(true);
    expect(run.hacker.validated).toEqual([]);
  });

  test("Validation takes twenty, and Deception's count toward them", () => {
    const run = validate(validate(inside(), 6), 3);
    expect(run.hacker.validated).toEqual([]);
    expect(validate(run, 1).hacker.validated).toEqual(['lab']);
  });

  test('a host may have thresholds of its own', () => {
    const run = deceive(outside({ host: { deception: 2, validation: 5 } }), 2);
    expect(isIn(run)).toBe(true);
    expect(validate(run, 3).hacker.validated).toEqual(['lab']);
  });

  test('a lost roll subtracts nothing', () => {
    expect(progress(deceive(deceive(outside(), 4), 0, 3))).toContain('4 of 20');
  });

  test('under lostRollsSubtract it does, down to zero', () => {
    const run = deceive(deceive(outside({ houseRules: { lostRollsSubtract: true } }), 4), 0, 3);
    expect(progress(run)).toContain('1 of 20');
    expect(progress(deceive(run, 0, 3))).toContain('0 of 20');
  });

  test('each decker has to get past it for themselves', () => {
    const run = passes(inside({ hackers: [ADA, { ...ADA, name: 'Bo' }] }), 'bo');
    expect(run.offered('deception', 'lab').cost).toContain('0 of 10');
  });

  test('credentials from an earlier run get in with no roll, and the debrief keeps them', () => {
    const run = act(outside({ hacker: { credentials: ['Lab'] } }), 'log-on', 'lab');
    expect(isIn(run)).toBe(true);
    expect(act(run, 'log-off', undefined, versus(1, 6)).debrief.notes).toContain(
      'Ada keeps valid credentials for Lab.',
    );
  });
});

describe('a validated user', () => {
  const validated = (host) => {
    const run = browsed({ host });
    run.hacker.validated.push('lab');
    return run;
  };

  test.each(['analyze', 'search', 'browse'])('is not resisted on %s, unless the host is specialized', (action) => {
    expect(act(validated(), action, 'lab', hits(0, 5)).rolls).toHaveLength(1);
    expect(act(validated({ specialized: true }), action, 'lab', versus(0, 5)).rolls).toHaveLength(2);
  });

  test('sees the same of a specialized host as of any other, until its Security is known', () => {
    const view = (specialized) => validated({ specialized, known: ['access', 'files'] }).view();
    expect(view(true)).toEqual(view(false));
    expect(view(false).actions.find(({ move }) => move.action === 'search').odds).toBe('unknown');
  });

  test('learns with its Security whether the host is specialized', () => {
    const node = (host) => validated({ ...host, known: ['security'] }).view().nodes[0];
    const help = (host) => node(host).effects[0].help;
    expect([node().caption, node({ specialized: true }).caption]).toEqual(['Green 4', 'Green 4 (specialized)']);
    expect(help()).toContain('It does not resist');
    expect(help({ specialized: true })).toContain('It is specialized');
  });

  test.each([
    ['download', 'plans', 5],
    ['edit', 'plans', 4],
    ['control', 'door', 6],
  ])('is still resisted on %s', (action, target, dice) => {
    expect(sums(act(validated(), action, target, versus(0, dice)))[1]).toBe('Security 4: 4 dice against 6');
  });
});

describe('a network', () => {
  test('shows a linked host only from inside its neighbor, and it has a SAN of its own', () => {
    expect(targets(outside(LINKED), 'deception')).toEqual(['lab']);
    expect(inside(LINKED).offered('deception', 'core').cost).toContain('0 of 3');
  });

  test('lets a decker go back to a host with no roll', () => {
    const run = act(inside(LINKED), 'deception', 'core', versus(3, 6));
    expect(targets(run, 'search')).toEqual(['core']);
    expect(targets(act(run, 'log-on', 'lab'), 'search')).toEqual(['lab']);
  });

  test('holds a decker in a host while they have work under way there', () => {
    const run = act(inside(LINKED), 'search', 'lab', versus(1, 5));
    expect(run.offered('deception', 'core').closed).toContain('under way');
  });
});
