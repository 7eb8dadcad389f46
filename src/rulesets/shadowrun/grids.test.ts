import { describe, expect, test } from 'vitest';
import { act, LAB, outside, sums, targets, versus, waitOut } from './testing/runs.js';

const SAN = { security: 4, deception: 1, validation: 2, subsystems: { access: 3 } };

/** Ada is past the SAN of Net, on which hang Lab and these other nodes. */
function onGrid(grid, ...others) {
  const nodes = [LAB, ...others.map((node) => ({ ...SAN, ...node }))];
  const net = { ...SAN, name: 'Net', grid, links: nodes.map(({ name }) => name) };
  return act(outside({ nodes: [net, ...nodes] }), 'deception', 'net', versus(1, 6));
}

test.each([
  ['ltg', 'LTG'],
  ['rtg', 'RTG'],
  ['private-ltg', 'Private LTG'],
  ['private-rtg', 'Private RTG'],
])('a grid of kind %s is entered through a SAN', (grid, name) => {
  const run = onGrid(grid);
  expect(sums(run)).toEqual(['Decking 6: 6 dice against 3', 'Security 4: 4 dice against 6']);
  expect(run.view().nodes[0]).toMatchObject({ caption: `${name} · Not analyzed`, occupants: ['Ada'] });
});

describe('a public grid', () => {
  const searched = (run) => waitOut(act(run, 'search', 'net', versus(5, 5)), 2);

  test('shows the grids that it joins, and none of its hosts', () => {
    const run = onGrid('ltg', { name: 'Region', grid: 'rtg' });
    expect(targets(run, 'deception')).toEqual(['region']);
    expect(run.view().nodes.map(({ id }) => id)).toEqual(['net', 'region']);
  });

  test('gives up its hosts to a Search, and each has a SAN of its own', () => {
    const run = searched(onGrid('ltg'));
    expect(run.said).toContain('Ada finishes searching Net, and finds Lab.');
    expect([targets(run, 'deception'), targets(run, 'log-on')]).toEqual([['lab'], []]);
  });

  test('is searched by the autopilot for a host that is not in sight, even if that means going back', () => {
    const run = onGrid('ltg', { name: 'Region', grid: 'rtg' });
    expect(run.advice()).toEqual({ action: 'search', target: 'net' });
    act(run, 'deception', 'region', versus(1, 6));
    expect(run.advice()).toEqual({ action: 'log-on', target: 'net' });
    expect(searched(act(run, 'log-on', 'net')).advice()).toEqual({ action: 'deception', target: 'lab' });
  });
});

describe('a private grid', () => {
  test('has one SAN for all its hosts, but for those that keep their own', () => {
    const run = onGrid('private-ltg', { name: 'Core', ownSan: true });
    expect([targets(run, 'log-on'), targets(run, 'deception')]).toEqual([['lab'], ['core']]);
    expect(targets(act(run, 'log-on', 'lab'), 'search')).toEqual(['lab']);
  });

  test('that is regional also stands for its private LTGs, and for no other grid', () => {
    const grids = ['ltg', 'rtg', 'private-ltg', 'private-rtg'].map((grid) => ({ name: grid, grid }));
    expect(targets(onGrid('private-rtg', ...grids), 'log-on')).toEqual(['lab', 'private-ltg']);
    expect(targets(onGrid('private-ltg', ...grids), 'log-on')).toEqual(['lab']);
  });

  test('has credentials that its hosts accept', () => {
    const run = act(onGrid('private-ltg', { name: 'Core', ownSan: true }), 'validation', 'net', versus(1, 6));
    expect(run.hacker.validated).toEqual(['net', 'lab']);
  });
});
