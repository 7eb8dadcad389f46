import { describe, expect, test } from 'vitest';
import { autoplay } from '../engine/autoplay.js';
import { obey } from '../engine/commands.js';
import { logOf } from '../engine/history.js';
import { awaited, openRun, saveRun, startRun } from '../engine/run.js';
import { viewOf } from '../engine/seat-view.js';
import { scenarioFor } from '../engine/testing/rehearsal.js';
import { RULE_SETS } from './index.js';
import { palladium } from './palladium/index.js';
import { savage } from './savage/index.js';
import { shadowrun } from './shadowrun/index.js';
import { starwars } from './starwars/index.js';

const NODES = [
  { name: 'Gate', links: ['Vault'] },
  { name: 'Vault', files: [{ name: 'Ledger' }] },
];

function started(rules, nodes = NODES) {
  const fetching = rules.deeds.find(({ id }) => id === 'download' || id === 'acquire').id;
  const objectives = [{ do: fetching, target: 'Ledger', whereabouts: 'unknown' }];
  return startRun(rules, scenarioFor(rules, { nodes, objectives }), 'amendments');
}

const amended = (run, form, values) => obey(run, { type: 'amend', form, values });
const stateOf = (run) => run.history.entry.state;
const namesIn = (run, seat) =>
  viewOf(run, seat).nodes.flatMap((node) => [node, ...node.assets].map(({ name }) => name));
const everythingFor = (run, seat) => JSON.stringify([viewOf(run, seat), logOf(run.history, seat)]);

describe.each(RULE_SETS)('$id', (rules) => {
  test('a new node, file and device are seen at once, and survive saving', () => {
    let run = amended(started(rules), 'node', { name: 'Annex', link: 'gate' });
    run = amended(run, 'file', { name: 'Memo', text: 'Run.', node: 'annex' });
    run = amended(run, 'device', { name: 'Hatch', kind: 'door', node: 'annex' });
    const reopened = openRun(rules, JSON.parse(JSON.stringify(saveRun(run))));
    expect(namesIn(reopened, 'crew')).toEqual(expect.arrayContaining(['Annex', 'Memo', 'Hatch']));
    expect(stateOf(reopened).devices).toEqual([{ id: 'hatch', state: 'locked' }]);
  });

  test('what the hackers have to find reaches no player', () => {
    const run = started(rules);
    const later = amended(run, 'file', { name: 'Memo', node: 'vault', known: 'no' });
    expect(everythingFor(later, 'crew')).toBe(everythingFor(run, 'crew'));
    expect(namesIn(later, 'gm')).toContain('Memo');
  });

  test('a new objective has to be done for the run to be won', () => {
    const { id } = rules.deeds.find(({ targets }) => targets.includes('file'));
    const run = amended(amended(started(rules), 'file', { name: 'Memo' }), 'objective', { do: id, target: 'memo' });
    expect(viewOf(run, 'crew').objectives[1]).toMatchObject({ optional: false, done: false });
  });

  test('a new hacker gets turns of their own', () => {
    const { run } = autoplay(amended(started(rules), 'hacker', { name: 'Latecomer' }));
    expect(saveRun(run).entries.some(({ step }) => step?.actor === 'latecomer')).toBe(true);
  });

  test('every form is logged, can be undone, and leaves a run that plays to its end', () => {
    const run = started(rules);
    // ICE needs a hacker who has come to a node, and has a test of its own.
    const forms = viewOf(run, 'gm').tools.forms.filter(({ label }) => label !== 'Send ICE');
    for (const { id, fields } of forms) {
      const values = id === 'objective' ? { ...run.scenario.objectives[0], optional: 'yes' } : { name: 'Novelty' };
      const later = amended(run, id, fields.some((field) => field.id === 'name') || id === 'objective' ? values : {});
      expect(logOf(later.history, 'gm', run.history.length), id).not.toEqual([]);
      expect(obey(later, { type: 'undo' }), id).toEqual({ ...run, future: expect.anything() });
      expect(awaited(autoplay(later).run), id).toBeUndefined();
    }
  });

  test('a name in use, or none, is refused with the cause', () => {
    expect(() => amended(started(rules), 'node', { name: 'Gate' })).toThrow('"Gate" is also the name of a node');
    expect(() => amended(started(rules), 'file', { name: ' ' })).toThrow('"name" is missing');
    expect(() => amended(started(rules), 'file', { name: 'Memo', node: 'attic' })).toThrow(
      'On has to be gate or vault',
    );
  });
});

test('physical access lets a netrunner breach an inner network by cable', () => {
  const run = amended(started(savage), 'access', { node: 'vault' });
  const open = viewOf(run, 'hacker:netrunner').actions.filter(({ closed }) => !closed);
  expect(open.map(({ label, target }) => `${label} ${target}`).join()).toMatch(/Breach Vault/);
});

test('Palladium ICE comes for a hacker who is at a node, and for no other', () => {
  const run = started(palladium);
  expect(() => amended(run, 'defender', {})).toThrow('is at no node');
  const inside = obey(run, { type: 'act', action: 'enter', target: 'gate' });
  expect(stateOf(amended(inside, 'defender', { kind: 'wrecker' })).foes.at(-1)).toMatchObject({ kind: 'wrecker' });
});

test('Shadowrun IC starts unseen', () => {
  const run = started(shadowrun);
  const later = amended(run, 'defender', { kind: 'attack', node: 'gate', skill: '7' });
  expect(stateOf(later).ic).toMatchObject([{ kind: 'attack', host: 'gate', skill: 7 }]);
  expect(everythingFor(later, 'crew')).toBe(everythingFor(run, 'crew'));
});

test('a slicer who moves to another terminal keeps the Intrusion Points, and sees what is there', () => {
  const alarmed = obey(started(starwars), { type: 'set', path: 'state/points', value: '2' });
  const run = amended(alarmed, 'move', { node: 'vault' });
  expect([stateOf(run).points, namesIn(run, 'hacker:slicer')]).toEqual([2, ['Gate', 'Vault', 'Ledger']]);
});
