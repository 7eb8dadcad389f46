import { describe, expect, test } from 'vitest';
import { whyUnwinnable } from '../heist/unwinnable.js';
import { factsOf } from '../kit/debrief.js';
import { requiredDone } from '../kit/objectives.js';
import { isCrew, seatOf } from '../model/vocabulary.js';
import { storedWorld, worldOf } from '../run/run.js';
import { startRun } from '../run/step.js';
import { viewOf } from '../views/seat-view.js';
import { warningOnDestroying } from '../views/warnings.js';
import { RULE_SETS } from './index.js';
import { play, STYLES } from './testing/random-play.js';
import { scenarioFor } from './testing/rehearsal.js';
import { randomHeists, randomScenarios } from './testing/scenarios.js';

const reasonAt = (run) => (run.history.entry.paused ? undefined : whyUnwinnable(run.rules, storedWorld(run)));

const offerOf = ({ before, command }) =>
  viewOf(before, seatOf(command.actor)).actions.find(
    ({ move }) => move.action === command.action && move.target === command.target,
  );

describe.each(RULE_SETS.map((rules) => [rules.name, rules]))('in random play of %s', (_, rules) => {
  const plays = [...randomScenarios(rules, 50), ...randomHeists(rules, 10)].map((source, index) =>
    play(rules, source, STYLES[index % STYLES.length]),
  );

  test('a run that the GM is told cannot be won is not won', () => {
    const condemned = plays.filter(({ runs }) => runs.some(reasonAt));
    expect(condemned.length).toBeGreaterThan(0);
    expect(condemned.filter(({ end }) => factsOf(rules, worldOf(end)).won).map(({ name }) => name)).toEqual([]);
  });

  test('a hacker who chose to leave with the job undone was asked first', () => {
    const hasLeft = (run, hacker) => run.history.entry.state.hackers.find(({ id }) => id === hacker)?.exit?.byChoice;
    const leavings = plays
      .flatMap(({ steps }) => steps)
      .filter(({ command }) => command.type === 'act' && !isCrew(command.actor))
      .filter(({ before, after, command }) => !hasLeft(before, command.actor) && hasLeft(after, command.actor))
      .filter(({ after }) => !requiredDone(worldOf(after)));
    expect(leavings.length).toBeGreaterThan(0);
    expect(leavings.filter((step) => !offerOf(step).warning).map(({ where, command }) => [where, command])).toEqual([]);
  });
});

const NODES = [{ name: 'Gate', files: [{ name: 'Books' }], devices: [{ name: 'Pump' }] }];
const disablePump = (state) => Object.assign(state.devices[0], { state: 'disabled' });
const DISABLE = { action: 'disable', target: 'pump' };

function opening(game, objectives, nodes = NODES, heist = {}) {
  const rules = RULE_SETS.find(({ id }) => id === game);
  const scenario = scenarioFor(rules, { nodes, objectives, ...heist });
  const world = { scenario, state: structuredClone(startRun(rules, scenario, 'seed').history.entry.state) };
  return {
    state: world.state,
    warning: (move) => warningOnDestroying(rules, world, scenario.hackers[0].id, move),
    reason: () => whyUnwinnable(rules, world),
  };
}

describe.each([
  ['savage', 'operate', 'Pump', DISABLE, disablePump, 'Pump is disabled'],
  ['palladium', 'operate', 'Pump', DISABLE, disablePump, 'Pump is disabled'],
  ['shadowrun', 'control', 'Pump', DISABLE, disablePump, 'Pump is disabled'],
  ['gurps', 'edit', 'Pump', DISABLE, disablePump, 'Pump is disabled'],
  [
    'gurps',
    'download',
    'Books',
    { action: 'anti-system', target: 'gate' },
    (state) => Object.assign(state.defenders[0].condition, { out: 'has crashed' }),
    'Gate is crashed',
  ],
  [
    'starwars',
    'acquire',
    'Books',
    { action: 'erase', target: 'books' },
    (state) => state.erased.push('books'),
    'Books is erased',
  ],
])('in %s, with an objective to %s %s', (game, kind, target, move, destroy, words) => {
  const goal = { do: kind, target, whereabouts: 'known' };

  test('destroying what it needs asks first, and then the GM is told', () => {
    const run = opening(game, [goal]);
    expect(run.warning(move)).toContain(`Once ${words}, the run cannot be won.`);
    expect(run.reason()).toBeUndefined();
    destroy(run.state);
    expect(run.reason()).toContain(`cannot be done: ${words}.`);
  });

  test('neither happens if it is optional, or done', () => {
    const [optional, done] = [opening(game, [{ ...goal, optional: true }]), opening(game, [goal])];
    done.state.done.push(0);
    for (const run of [optional, done]) {
      expect(run.warning(move)).toBeUndefined();
      destroy(run.state);
      expect(run.reason()).toBeUndefined();
    }
  });
});

test('a warning does not give away where a file is', () => {
  const run = opening('gurps', [{ do: 'download', target: 'Books', whereabouts: 'unknown' }]);
  const crash = { action: 'anti-system', target: 'gate' };
  expect(run.warning(crash)).toBeUndefined();
  run.state.hackers[0].known.assets.push('books');
  expect(run.warning(crash)).toContain('The job still needs Books.');
});

test('in Shadowrun a file is lost with its datastore', () => {
  const nodes = [
    { name: 'Gate', files: [{ name: 'Books', in: 'Pump' }], devices: [{ name: 'Pump', kind: 'datastore' }] },
  ];
  const run = opening('shadowrun', [{ do: 'download', target: 'Books' }], nodes);
  run.state.hackers[0].known.assets.push('books');
  expect(run.warning(DISABLE)).toContain('The job still needs Books.');
  disablePump(run.state);
  expect(run.reason()).toContain('Pump is disabled');
});

test('in Star Wars a ticked Erase asks first, unless the same check takes the file', () => {
  const run = opening(
    'starwars',
    [{ do: 'acquire', target: 'Books' }],
    [{ name: 'Gate', entry: true, files: [{ name: 'Books' }] }],
  );
  const [slicer] = run.state.hackers;
  slicer.known.assets.push('books');
  slicer.ticked = ['decrypt/gate', 'erase/books'];
  expect(run.warning({ action: 'combined', target: 'ticked' })).toContain('Books is erased');
  expect(run.warning({ action: 'acquire', target: 'books' })).toBeUndefined();
});

describe('what only a condition needs', () => {
  const ERASE = { action: 'erase', target: 'books' };
  const HEIST = { crew: [{ name: 'Rook' }], places: [{ name: 'Street' }] };
  const FINISH = { do: 'finish', target: 'Forge' };
  const needing = (game, needs, ...tasks) =>
    opening(game, [FINISH], NODES, { ...HEIST, tasks: [{ name: 'Forge', needs }, ...tasks] });

  test.each([
    ["a task's", () => needing('starwars', { read: 'Books' })],
    ["an earlier task's", () => needing('starwars', { done: 'Study' }, { name: 'Study', needs: { read: 'Books' } })],
    ['one part of a', () => needing('starwars', { all: [{ round: 2 }, { read: 'Books' }] })],
    [
      "an objective's",
      () => opening('starwars', [{ do: 'reach', target: 'Street', needs: { read: 'Books' } }], NODES, HEIST),
    ],
  ])('erasing a file in %s condition asks first, and then the GM is told', (_, start) => {
    const run = start();
    expect(run.warning(ERASE)).toContain('Once Books is erased, the run cannot be won.');
    expect(run.reason()).toBeUndefined();
    run.state.erased.push('books');
    expect(run.reason()).toContain('cannot be done: Books is erased.');
  });

  test('neither happens once the file is read, or while the condition has another way to hold', () => {
    const read = needing('starwars', { read: 'Books' });
    read.state.hackers[0].known.read.push('books');
    for (const run of [read, needing('starwars', { any: [{ read: 'Books' }, { round: 5 }] })]) {
      expect(run.warning(ERASE)).toBeUndefined();
      run.state.erased.push('books');
      expect(run.reason()).toBeUndefined();
    }
  });

  test('disabling a device asks first if it has to be in another state, which no effect gives it', () => {
    const stopped = { device: 'Pump', is: 'stopped' };
    const run = needing('savage', stopped);
    expect(run.warning(DISABLE)).toContain('Once Pump is disabled');
    disablePump(run.state);
    expect(run.reason()).toContain('Pump is disabled');
    expect(needing('savage', { device: 'Pump', is: 'disabled' }).warning(DISABLE)).toBeUndefined();
    const valve = { name: 'Valve', success: [{ set: 'Pump', to: 'stopped' }] };
    expect(needing('savage', stopped, valve).warning(DISABLE)).toBeUndefined();
  });

  test('a warning does not give away where a needed file is', () => {
    const run = needing('gurps', { read: 'Books' });
    const crash = { action: 'anti-system', target: 'gate' };
    expect(run.warning(crash)).toBeUndefined();
    run.state.hackers[0].known.assets.push('books');
    expect(run.warning(crash)).toContain('The job still needs Books.');
  });
});

test('a run is not lost while a file could still open another way', () => {
  const files = [
    { name: 'Books' },
    { name: 'Copy' },
    { name: 'Log', objective: { target: 'Copy' }, insteadOf: 'Books' },
  ];
  const run = opening('starwars', [{ do: 'acquire', target: 'Books' }], [{ name: 'Gate', files }]);
  run.state.erased.push('books');
  expect(run.reason()).toBeUndefined();
  run.state.erased.push('log');
  expect(run.reason()).toContain('Books is erased');
});
