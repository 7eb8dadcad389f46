import { describe, expect, test } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { autoplay } from '../run/autoplay.js';
import { logOf } from '../run/history.js';
import { awaited } from '../run/run.js';
import { openRun, saveRun } from '../run/saved-run.js';
import { startRun } from '../run/step.js';
import { applyCommand } from '../table/commands.js';
import { viewOf } from '../views/seat-view.js';
import { RULE_SETS } from './index.js';
import { palladium } from './palladium/index.js';
import { savage } from './savage/index.js';
import { shadowrun } from './shadowrun/index.js';
import { starwars } from './starwars/index.js';
import { scenarioFor } from './testing/rehearsal.js';

const NODES = [
  { name: 'Gate', links: ['Vault'] },
  { name: 'Vault', files: [{ name: 'Ledger' }] },
];

function started(rules, nodes = NODES) {
  const fetching = rules.objectiveKinds.find(({ id }) => id === 'download' || id === 'acquire').id;
  const objectives = [{ do: fetching, target: 'Ledger', whereabouts: 'unknown' }];
  return startRun(rules, scenarioFor(rules, { nodes, objectives }), 'amendments');
}

const amended = (run, form, values) => applyCommand(run, { type: 'form', form, values });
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

  test.each(['gate', 'vault'])('what the hackers have to find on the %s reaches no player', (node) => {
    const run = started(rules);
    const later = amended(run, 'file', { name: 'Memo', node, known: 'no' });
    expect(everythingFor(later, 'crew')).toBe(everythingFor(run, 'crew'));
    expect(namesIn(later, 'gm')).toContain('Memo');
  });

  test.each([
    ['file', { name: 'Memo', node: 'vault' }],
    ['device', { name: 'Hatch', node: 'vault' }],
    ['node', { name: 'Annex', link: 'vault' }],
    ['link', { from: 'gate', to: 'crypt' }],
  ])('by default, a %s added at an undiscovered node reaches no player', (form, values) => {
    const run = started(rules, [...NODES, { name: 'Crypt', links: ['Vault'] }]);
    expect(everythingFor(amended(run, form, values), 'crew')).toBe(everythingFor(run, 'crew'));
  });

  test('the choice that reveals a node says so, and the node is marked as not found', () => {
    const run = started(rules);
    const { fields } = viewOf(run, 'gm').tools.forms.find(({ id }) => id === 'file');
    const labels = fields.flatMap(({ options = [] }) => options.map(({ label }) => label));
    expect(labels).toEqual(
      expect.arrayContaining(['Gate', 'Vault (not found yet)', 'Every hacker, revealing its node']),
    );
    const later = amended(run, 'file', { name: 'Memo', node: 'vault', known: 'yes' });
    expect(namesIn(later, 'crew')).toEqual(expect.arrayContaining(['Vault', 'Memo']));
  });

  test('a new objective names an undiscovered node only if the GM says so', () => {
    const run = started(rules);
    const values = { do: run.scenario.objectives[0].do, target: 'ledger' };
    expect(everythingFor(amended(run, 'objective', values), 'crew')).not.toMatch(/vault/i);
    const briefed = amended(run, 'objective', { ...values, whereabouts: 'known' });
    expect(viewOf(briefed, 'crew').objectives[1].text).toMatch(/Ledger, on Vault$/);
  });

  test('a new objective has to be done for the run to be won', () => {
    const { id } = rules.objectiveKinds.find(({ targets }) => targets.includes('file'));
    const run = amended(amended(started(rules), 'file', { name: 'Memo' }), 'objective', { do: id, target: 'memo' });
    expect(viewOf(run, 'crew').objectives[1]).toMatchObject({ optional: false, done: false });
  });

  test('a new hacker gets turns of their own', () => {
    const { run } = autoplay(amended(started(rules), 'hacker', { name: 'Latecomer' }));
    expect(saveRun(run).entries.some(({ step }) => step?.actor === 'latecomer')).toBe(true);
  });

  test('every form is logged, can be undone, and leaves a run that plays to its end', () => {
    const run = started(rules, [...NODES, { name: 'Crypt', links: ['Vault'] }]);
    // These depend on what has happened so far, and have tests of their own.
    const untimely = ['Send ICE', 'Hide something', 'Lower the alarm'];
    const forms = viewOf(run, 'gm').tools.forms.filter(({ label }) => !untimely.includes(label));
    const values = {
      objective: { ...run.scenario.objectives[0], optional: 'yes' },
      modifier: { label: 'Luck', value: '1' },
      effect: { tell: 'Hush.' },
      reveal: { thing: 'ledger' },
    };
    for (const { id } of forms) {
      const later = amended(run, id, values[id] ?? { name: 'Novelty' });
      expect(logOf(later.history, 'gm', run.history.length), id).not.toEqual([]);
      expect(applyCommand(later, { type: 'undo' }), id).toEqual({ ...run, future: expect.anything() });
      expect(awaited(autoplay(later).run), id).toBeUndefined();
    }
  });

  test("a refusal is in the form's words, and not a file's", () => {
    const run = started(rules);
    const fetching = rules.objectiveKinds.find(({ id }) => id === run.scenario.objectives[0].do);
    for (const [form, values, message] of [
      ['node', { name: 'gate' }, 'There is already a node called Gate. Pick another name.'],
      ['hacker', { name: 'Ledger' }, 'There is already a file called Ledger. Pick another name.'],
      ['file', { name: ' ' }, 'Name cannot be left empty.'],
      ['hacker', { name: '!' }, 'Name cannot be "!"; make it a name with a letter or digit in it.'],
      ['link', { from: 'vault', to: 'gate' }, 'Vault and Gate are linked already.'],
      ['link', { from: 'gate', to: 'gate' }, 'A link joins two different nodes. Pick another for one end.'],
      ['objective', { do: fetching.id, target: 'gate' }, `"${fetching.label}" needs a file, and Gate is a node.`],
    ])
      expect(() => amended(run, form, values)).toThrow(new InputError(message));
    const full = [...'BCDEFGH'].reduce((crowd, name) => amended(crowd, 'hacker', { name }), run);
    expect(() => amended(full, 'hacker', { name: 'Ninth' })).toThrow('There is room for only 8 hackers');
  });

  test('a value that is not among the options is refused with those that are', () => {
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

test('a Savage alarm is raised and ended in play, for those who know the network', () => {
  const raised = amended(started(savage), 'alarm', { node: 'gate' });
  const ended = amended(raised, 'alarm', { node: 'gate' });
  expect([raised, ended].map((run) => stateOf(run).alarms)).toEqual([['gate'], []]);
  expect(logOf(ended.history, 'crew').at(-1).text).toBe('The alarm on Gate is over.');
  expect(everythingFor(amended(ended, 'alarm', { node: 'vault' }), 'crew')).not.toContain('Vault');
});

test('a switch is on or off, and a change to what it is already is refused', () => {
  const set = (run, value) => applyCommand(run, { type: 'set', path: 'scenario/nodes/0/secret', value });
  const run = set(started(savage), 'yes');
  expect(logOf(run.history, 'gm').at(-1).text).toBe('Gate: Secret numbers goes from off to on.');
  expect(() => set(run, 'true')).toThrow('Gate: Secret numbers is on already.');
});

test("a rating has the editor's label and choices, and a broken rule is refused without advice for a file", () => {
  const run = started(shadowrun);
  const setting = (label) => viewOf(run, 'gm').tools.settings.find((other) => other.label === label);
  expect(setting('Color').choices).toContain('orange');
  expect(() => applyCommand(run, { type: 'set', path: setting('Cyberdeck · MPCP').id, value: 'x' })).toThrow(
    /^Cyberdeck · MPCP cannot be "x"/,
  );
  expect(() => applyCommand(run, { type: 'set', path: setting('Way in').id, value: 'off' })).toThrow(
    new InputError('That cannot be done, since then no host can be reached.'),
  );
});

test('Palladium ICE comes for a hacker who is at a node, and for no other', () => {
  const run = started(palladium);
  expect(() => amended(run, 'defender', {})).toThrow('is at no node');
  const inside = applyCommand(run, { type: 'act', action: 'enter', target: 'gate' });
  expect(stateOf(amended(inside, 'defender', { kind: 'wrecker' })).foes.at(-1)).toMatchObject({ kind: 'wrecker' });
});

test('Shadowrun IC starts unseen', () => {
  const run = started(shadowrun);
  const later = amended(run, 'defender', { kind: 'attack', node: 'gate', skill: '7' });
  expect(stateOf(later).ic).toMatchObject([{ kind: 'attack', host: 'gate', skill: 7 }]);
  expect(everythingFor(later, 'crew')).toBe(everythingFor(run, 'crew'));
});

test('a slicer who moves to another terminal keeps the Intrusion Points, and sees what is there', () => {
  const alarmed = applyCommand(started(starwars), { type: 'set', path: 'state/points', value: '2' });
  const run = amended(alarmed, 'move', { node: 'vault' });
  expect([stateOf(run).points, namesIn(run, 'hacker:slicer')]).toEqual([2, ['Gate', 'Vault', 'Ledger']]);
});
