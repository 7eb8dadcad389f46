import { readFileSync } from 'node:fs';
import { memoize, uniqBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../../index.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { scenarioShape, shapeAt } from '../../kit/shapes.js';
import { EFFECT_KINDS } from '../../model/heist.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { shippedScenarios } from '../../server/testing/shipped.js';
import { EditableFile } from '../editable-file.js';
import { checkScenario } from '../scenario-file.js';
import { withShorthandKept } from './form-edits.js';
import {
  addingWay,
  changingClause,
  freshCondition,
  freshEffect,
  movingUp,
  picking,
  removingWay,
  startingHeist,
} from './heist-edits.js';
import { addingToMap, blankScenario, linking, unlinking } from './network-edits.js';
import { deletionBetween, editedWithReferences } from './reference-edits.js';
import { writtenThings } from './written.js';

const NIGHT_SALE = readFileSync(new URL('../../heist/testing/night-sale.yaml', import.meta.url), 'utf8');

const TWINS = `format: 1
ruleset: savage
title: Twins
nodes:
  - { name: Lobby, links: [ Office ] }
  - { name: Office, devices: [ { name: Gate, kind: door } ] }
crew:
  - { name: Rook, at: Office }
places:
  - { name: Street, from: [ Office ] }
  - { name: Office, barredBy: Gate }
tasks:
  - { name: Search, at: Office, needs: { all: [ { not: { entered: Office } }, { reached: Office } ] } }
  - { name: Tap, by: hacker, at: Office }
beats:
  - name: Twist
    then:
      - { tell: Psst., to: Rook } # only for her
      - { set: Gate, to: Rook }
      - { link: [ Lobby, Office ] }
      - { reveal: Office }
      - { tell: Run., to: crew }
objectives:
  - { do: reach, target: Office }
  - do: breach # the easy part
    target: Office
    text: Get in
`;

const shapeFor = memoize(scenarioShape);

function opened(text) {
  const { data } = new EditableFile(text);
  const rules = rulesOf(RULE_SETS, data);
  const shape = shapeFor(rules);
  return { rules, shape, data, things: writtenThings(data, shape), filled: checkScenario([rules], data).value };
}

function edited(text, ...edits) {
  const file = new EditableFile(text);
  const shape = shapeFor(rulesOf(RULE_SETS, file.data));
  return editedWithReferences(file, shape, withShorthandKept(file.data, shape, edits));
}

const renamed = (text, path, value) => edited(text, { path: [...path, 'name'], value });

describe('a new name', () => {
  test('is followed by all that named it, whatever is renamed in a whole heist', () => {
    const { data, things } = opened(NIGHT_SALE);
    for (const { path, name } of things) {
      const { text } = renamed(NIGHT_SALE, path, 'Something New');
      expect(loadScenario(text).warnings, name).toEqual([]);
      expect(renamed(text, path, name).data).toEqual(data);
    }
  });

  test('of a place leaves the node of that name alone', () => {
    expect(renamed(TWINS, ['places', 1], 'Study').data).toMatchObject({
      nodes: [{ links: ['Office'] }, {}],
      crew: [{ at: 'Study' }],
      places: [{ from: ['Study'] }, { name: 'Study' }],
      tasks: [
        { at: 'Study', needs: { all: [{ not: { entered: 'Office' } }, { reached: 'Study' }] } },
        { at: 'Office' },
      ],
      beats: [{ then: [{}, {}, { link: ['Lobby', 'Office'] }, { reveal: 'Office' }, {}] }],
      objectives: [{ target: 'Study' }, { target: 'Office' }],
    });
  });

  test('of a node leaves the place of that name alone', () => {
    expect(renamed(TWINS, ['nodes', 1], 'Server').data).toMatchObject({
      nodes: [{ links: ['Server'] }, {}],
      crew: [{ at: 'Office' }],
      places: [{ from: ['Office'] }, {}],
      tasks: [
        { at: 'Office', needs: { all: [{ not: { entered: 'Server' } }, { reached: 'Office' }] } },
        { at: 'Server' },
      ],
      beats: [{ then: [{}, {}, { link: ['Lobby', 'Server'] }, { reveal: 'Server' }, {}] }],
      objectives: [{ target: 'Office' }, { target: 'Server' }],
    });
  });

  test('keeps both revealed, where one effect revealed a node and a secret place', () => {
    const secret = edited(TWINS, { path: ['places', 1, 'secret'], value: true }).text;
    const reveals = renamed(secret, ['places', 1], 'Study').data.beats[0].then.flatMap(({ reveal }) => reveal ?? []);
    expect(reveals).toEqual(['Office', 'Study']);
  });

  test("of a player is followed by whom a tell is to, and not by a device's state", () => {
    const { text } = renamed(TWINS, ['crew', 0], 'Wren');
    expect(text).toBe(TWINS.replace('name: Rook', 'name: Wren').replace('Psst., to: Rook', 'Psst., to: Wren'));
  });

  test('such as "Crew" neither makes a whisper public nor takes over what the whole crew is told', () => {
    const listeners = ({ data }) => [data.beats[0].then[0].to, data.beats[0].then[4].to];
    const between = renamed(TWINS, ['crew', 0], 'Crew');
    expect(listeners(between)).toEqual(['Rook', 'crew']);
    expect(listeners(renamed(between.text, ['crew', 0], 'Crewe'))).toEqual(['Crewe', 'crew']);
  });

  test("of a place may be a node's, with no id to tell them apart", () => {
    expect(renamed(TWINS, ['places', 0], 'Lobby').data.places[0]).toEqual({ name: 'Lobby', from: ['Office'] });
  });
});

describe('deleting', () => {
  const deletion = (text, path) => deletionBetween(opened(text).data, edited(text, { path }).data, opened(text).shape);

  test('a place takes the ways to it along, and leaves the links to its namesake', () => {
    const { nodes, places } = edited(TWINS, { path: ['places', 1] }).data;
    expect([nodes[0].links, places]).toEqual([['Office'], [{ name: 'Street' }]]);
  });

  test('a node leaves both ends of a link effect, so that the problem names what is gone', () => {
    expect(() => loadScenario(edited(TWINS, { path: ['nodes', 0] }).text)).toThrow('no node is called "lobby"');
  });

  test('says what named it, or anything in it', () => {
    expect(deletion(NIGHT_SALE, ['nodes', 1])).toEqual({
      name: 'Ledger',
      namedBy: ['the place "Strongroom"', 'the task "Plant the tap"', 'objective 3'],
    });
    expect(deletion(TWINS, ['crew', 0]).namedBy).toEqual(['the beat "Twist"']);
  });

  test('any kind of thing from a shipped heist is reported whenever it leaves a name that means nothing', () => {
    for (const { text: shipped, scenario } of shippedScenarios().filter((each) => each.scenario.crew?.length)) {
      const { text } = edited(shipped, {
        path: ['tasks', scenario.tasks.length],
        value: { name: 'Own', by: 'hacker' },
      });
      const { rules, shape, data, things } = opened(text);
      for (const { path, name } of uniqBy(things, ({ kind }) => kind)) {
        const after = editedWithReferences(new EditableFile(text), shape, [{ path }]).data;
        const isBroken = checkScenario([rules], after).problems.some(({ message }) => message.includes('is called'));
        if (isBroken) expect(deletionBetween(data, after, shape), name).toMatchObject({ name });
      }
    }
  });

  test('says nothing of what nothing named', () => {
    expect(deletion(NIGHT_SALE, ['beats', 2])).toBeUndefined();
  });
});

test('places are joined and parted as nodes are', () => {
  const { data, shape, things } = opened(NIGHT_SALE);
  const [street, gallery, office] = things.filter(({ kind }) => kind === 'place');
  const waysAfter = (edits) => edited(NIGHT_SALE, ...edits).data.places.map(({ from }) => from);
  expect(waysAfter(linking(data, street, office))[2]).toEqual(['Gallery', 'Street']);
  expect(waysAfter(unlinking(data, shape, street, gallery))[1]).toBeUndefined();
  expect(waysAfter(addingToMap(data, shape, 'place', office))[4]).toEqual(['Office']);
});

test.each([
  ['all', { all: [{ device: 'Gate', is: 'open' }] }],
  ['not', { not: { device: 'Gate', is: 'open' } }],
  ['round', { round: '5' }],
])('a condition that becomes "%s" keeps only what still fits', (clause, expected) => {
  const path = ['beats', 0, 'when'];
  const { text } = edited(TWINS, { path, value: { device: 'Gate', is: 'open' } });
  expect(edited(text, ...changingClause(opened(text), path, 'device', clause)).data.beats[0].when).toEqual(expected);
});

test('a group that becomes another keeps its parts', () => {
  const path = ['tasks', 0, 'needs'];
  const parts = opened(TWINS).data.tasks[0].needs.all;
  const changed = (at, ...clauses) =>
    edited(TWINS, ...changingClause(opened(TWINS), at, ...clauses)).data.tasks[0].needs;
  expect(changed(path, 'all', 'any')).toEqual({ any: parts });
  expect(changed(path, 'all', 'not')).toEqual({ not: { all: parts } });
  expect(changed([...path, 'all', 0], 'not', 'any').all[0]).toEqual({ any: [{ entered: 'Office' }] });
});

test('an effect that is moved takes its comment along', () => {
  expect(edited(TWINS, ...movingUp(['beats', 0, 'then'], 1)).text).toContain(
    '- { set: Gate, to: Rook }\n      - { tell: Psst., to: Rook } # only for her\n',
  );
});

test('an effect that is moved above its anchor still says the same', () => {
  const text = 'then:\n  - &hush { tell: Hush. }\n  - { tell: Run. }\n  - *hush\n';
  const { data } = new EditableFile(text).edited(movingUp(['then'], 1)).edited(movingUp(['then'], 2));
  expect(data.then.map(({ tell }) => tell)).toEqual(['Run.', 'Hush.', 'Hush.']);
});

test('an objective gains a second way and loses it again, and keeps its words and comments', () => {
  const path = ['objectives', 1];
  const either = edited(TWINS, ...addingWay(opened(TWINS), path));
  expect(either.data.objectives[1]).toEqual({
    text: 'Get in',
    any: [
      { do: 'breach', target: 'Office' },
      { do: 'finish', target: 'Tap' },
    ],
  });
  const plain = edited(either.text, ...removingWay(either.data, path, 1));
  expect(plain.data).toEqual(opened(TWINS).data);
  expect(plain.text).toContain('do: breach # the easy part');
});

test("a new goal keeps a target that fits it, and a task that changes hands forgets the crew's place", () => {
  const picked = (path, word) => edited(TWINS, ...picking(opened(TWINS), path, word)).data;
  expect(picked(['objectives', 1, 'do'], 'reach').objectives[1].target).toBe('Office');
  expect(picked(['objectives', 1, 'do'], 'operate').objectives[1].target).toBe('Gate');
  expect(picked(['tasks', 0, 'by'], 'hacker').tasks[0].at).toBeUndefined();
  expect(picked(['tasks', 0, 'by'], 'crew').tasks[0].at).toBe('Office');
});

test('a condition about another device asks for a state that this one can be in', () => {
  const path = ['beats', 0, 'when'];
  const { text } = edited(NIGHT_SALE, { path, value: { device: 'Side Door', is: 'keyed to the crew' } });
  const stateFor = (device) =>
    edited(text, ...picking(opened(text), [...path, 'device'], device)).data.beats[0].when.is;
  expect([stateFor('Strongroom Door'), stateFor('Gallery Camera')]).toEqual(['keyed to the crew', 'looped']);
});

describe.each(RULE_SETS)('$name', (rules) => {
  const blank = blankScenario(rules);
  const started = edited(blank, ...startingHeist(opened(blank).things)).text;

  test('a heist that has just been started is sound', () => {
    expect(loadScenario(started)).toMatchObject({ scenario: { crew: [{}], places: [{}, {}] }, warnings: [] });
  });

  test('every new condition and effect is sound as it stands', () => {
    const { text } = edited(
      started,
      { path: ['nodes', 1], value: { name: 'Vault', files: [{ name: 'Deed' }], devices: [{ name: 'Gate' }] } },
      { path: ['tasks'], value: [{ name: 'Search' }] },
      { path: ['clocks'], value: [{ name: 'Patrol' }] },
    );
    const materials = opened(text);
    const clauses = Object.keys(shapeAt(materials.shape, ['beats', 0, 'when']).properties).filter(
      (key) => key !== 'is',
    );
    const when = { any: clauses.flatMap((clause) => freshCondition(clause, materials) ?? []) };
    const then = EFFECT_KINDS.map((kind) => freshEffect(kind, materials));
    const { scenario } = loadScenario(edited(text, { path: ['beats'], value: [{ name: 'All', when, then }] }).text);
    expect([scenario.beats[0].when.any.length, scenario.beats[0].then.length]).toEqual([
      rules.heist.alarm.alerts ? 14 : 13,
      11,
    ]);
  });

  test('there is no new condition or effect that would have nothing to name', () => {
    expect([freshCondition('full', opened(started)), freshEffect('link', opened(started))]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("the crew's skills have the game's names", () => {
    const { properties } = shapeAt(scenarioShape(rules), ['crew', 0, 'skills']);
    expect(
      Object.values(properties)
        .map(({ title }) => title)
        .sort(),
    ).toEqual(Object.values(rules.heist.crew.names).sort());
  });
});
